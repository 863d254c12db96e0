import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Bytes } from '../../../exchange/packed';
import { database } from '../../../state/database';
import { reportProblem } from '../../../state/notices';
import { campaign, revision } from '../../../state/store';
import { APP_SURROUNDINGS } from '../../../state/writing/commit';
import type { Campaign, Heads } from '../../../storage/schema';
import { packCode } from '../../../sync/code';
import { giveCode, outlineCode } from '../../../sync/give';

export interface ShownCode {
  bytes: Bytes;
  digest: number;
  /** False while a newer one may be on its way. */
  isCurrent: boolean;
}

type Built = Omit<ShownCode, 'isCurrent'> & { outline: string };

async function buildCode(game: Campaign, phones: readonly Heads[]): Promise<Built> {
  const [code, packing] = await database.write(async (tables) => {
    const given = await giveCode(tables, game, phones, APP_SURROUNDINGS);
    // Packed while the write reaches the disk. A refusal is met below, once it has.
    const packing = packCode(given);
    packing.catch(() => undefined);
    return [given, packing] as const;
  });
  const { entries: _entries, at: _at, ...outline } = code;
  return { bytes: await packing, digest: code.digest, outline: JSON.stringify(outline) };
}

/** This phone's code for some others. Its bytes change only when its entries or its base do, or a scan would restart. */
export function useShownCode(phones: readonly Heads[]): ShownCode | undefined {
  const asked = JSON.stringify([revision.value, phones]);
  const [shown, setShown] = useState<Built & { asked: string }>();
  const latest = useRef(asked);
  latest.current = asked;
  // One at a time, since making a code can be a change itself, and so ask for the next.
  const last = useRef<Promise<Built | undefined>>(Promise.resolve(undefined));

  async function update(game: Campaign, earlier: Built | undefined): Promise<Built | undefined> {
    const outline = earlier && JSON.stringify(await database.read((tables) => outlineCode(tables, game.id, phones)));
    if (latest.current !== asked) return earlier;
    const built = earlier && earlier.outline === outline ? earlier : await buildCode(game, phones);
    setShown({ ...built, asked });
    return built;
  }
  useLayoutEffect(() => {
    const game = campaign.value;
    last.current = last.current.then((earlier) => update(game, earlier)).catch((error) => void reportProblem(error));
  }, [asked]);

  return shown && { ...shown, isCurrent: shown.asked === asked };
}
