import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Bytes } from '../../exchange/packed';
import { APP_SURROUNDINGS } from '../../state/commit';
import { database } from '../../state/database';
import { reportProblem } from '../../state/notices';
import { campaign, revision } from '../../state/store';
import type { Campaign, Heads } from '../../storage/schema';
import { packCode } from '../../sync/code';
import { giveCode, outlineCode } from '../../sync/give';

export interface ShownCode {
  bytes: Bytes;
  digest: number;
  /** False while a newer one may be on its way. */
  isCurrent: boolean;
}

/** This phone's code for some others. Its bytes change only when its entries or its base do, or a scan would restart. */
export function useShownCode(phones: readonly Heads[]): ShownCode | undefined {
  const asked = JSON.stringify([revision.value, phones]);
  const [shown, setShown] = useState<{ bytes: Bytes; digest: number; outline: string; asked: string }>();
  const latest = useRef(asked);
  latest.current = asked;

  async function build(game: Campaign): Promise<void> {
    const outline = shown && JSON.stringify(await database.read((tables) => outlineCode(tables, game.id, phones)));
    let next = shown;
    if (!next || outline !== next.outline) {
      const code = await database.write((tables) => giveCode(tables, game, phones, APP_SURROUNDINGS));
      const { entries: _entries, ...rest } = code;
      next = { bytes: await packCode(code), digest: code.digest, outline: JSON.stringify(rest), asked };
    }
    if (latest.current === asked) setShown({ ...next, asked });
  }
  useLayoutEffect(() => void build(campaign.value).catch(reportProblem), [asked]);

  return shown && { ...shown, isCurrent: shown.asked === asked };
}
