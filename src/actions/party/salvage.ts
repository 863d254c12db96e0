import type { Data, Entry } from '../../log/entry';
import { drawnFrom, GROUND, isOnGround, stashName } from '../../log/folds/hauls';
import { Refusal } from '../../log/refusal';
import type { Lot } from '../../log/things/stacks';
import type { Journal, WriteOptions } from '../../storage/journal';
import { existing, namedOf } from '../lookup';
import { enlist, storedCharacter } from './party';

export interface Move extends Pick<WriteOptions, 'needs' | 'quiet'> {
  haul: string;
  /** The pick between a new haul's options. */
  option?: string;
  slots: number;
  /** A character's id, `GROUND` or a stash. */
  from: string;
  /** A character's id, `GROUND`, a stash, "used" or "traded". */
  to: string;
  trade?: Data<'move'>['trade'];
  total?: number;
  also?: Data<'move'>['also'];
}

/** The entries that put this much of a haul where it is. */
export function lotNeeds({ haul, holder, count }: Lot): string[] {
  return [haul.origin, ...drawnFrom(haul.cameBy[holder] ?? [], count).map(({ by }) => by)];
}

export async function moveSalvage(journal: Journal, move: Move, of?: Entry): Promise<Entry<'move'>> {
  const { slots, total, also, trade, needs = [], quiet } = move;
  const haul = await existing(journal, 'haul', move.haul);
  const available = haul.overruled ? 0 : (haul.held[move.from] ?? 0);
  if (slots > available || (move.option && haul.picked)) throw new Refusal('That salvage has already been moved.');
  const spent = move.to === 'used' || move.to === 'traded' ? move.to : undefined;
  // The pack of someone who has left can still be emptied.
  const from = isOnGround(move.from) ? undefined : await (spent ? enlist : storedCharacter)(journal, move.from);
  const receiver = spent || isOnGround(move.to) ? undefined : await enlist(journal, move.to);
  // Dropped who knows where, it does not go back to the room that it came from.
  const isStrayed = from && haul.room && move.to === GROUND;
  return journal.write(
    'move',
    {
      haul: { id: haul.id, name: haul.picked ? haul.name : (move.option ?? haul.name) },
      major: !!haul.major,
      slots,
      pieces: haul.each !== undefined || undefined,
      total,
      also,
      from: from ? namedOf(from) : null,
      to: receiver ? namedOf(receiver) : (spent ?? GROUND),
      fromStash: stashName(move.from),
      toStash: isStrayed ? '' : stashName(move.to),
      trade,
    },
    { of, quiet, needs: [from, receiver, ...lotNeeds({ haul, holder: move.from, count: slots }), ...needs] },
  );
}

/** Puts on the ground whatever of a haul is in the pack of someone who has left the party. */
export async function leaveBehind(journal: Journal, haulId: string, who: string, of: Entry | undefined): Promise<void> {
  const [haul, character] = await Promise.all([journal.thing('haul', haulId), journal.thing('character', who)]);
  const slots = haul?.held[who];
  if (slots && character?.removed && !haul.overruled)
    await moveSalvage(journal, { haul: haulId, slots, from: who, to: GROUND }, of);
}
