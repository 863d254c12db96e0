import type { Entry } from '../log/entry';
import { tickId } from '../log/folds/party';
import { type Harm, harmOf, isHarmTo } from '../log/harm';
import { Refusal } from '../log/refusal';
import type { Named } from '../log/schemas/fields';
import { sum } from '../rules/arithmetic';
import type { Journal } from '../storage/journal';
import type { Reader } from '../storage/reader';
import { readEvening } from './evening';
import { namedOf } from './lookup';
import { enlist } from './party';

/** What one entry did to one character. */
export interface Wound {
  entry: string;
  who: string;
  harms: Harm[];
}

function harmsTo(member: Named, entry: Entry): Harm[] {
  return harmOf(entry).filter((harm) => isHarmTo(harm, member));
}

/** This evening's harm that is not yet on a paper sheet, oldest first. */
export async function readWounds(reader: Reader, party: readonly Named[], now: number): Promise<Wound[]> {
  const wounds = (await readEvening(reader, now))
    .filter(({ entry, void: undone }) => !undone && !entry.secrecy)
    .flatMap(({ entry }) => party.map((member) => ({ entry: entry.id, who: member.id, harms: harmsTo(member, entry) })))
    .filter(({ harms }) => harms.length > 0);
  const ticks = await Promise.all(wounds.map(({ entry, who }) => reader.thing('tick', tickId(entry, who))));
  return wounds.filter((_, index) => !ticks[index]);
}

/** Records that a wound has been copied onto the character's paper sheet. */
export async function tickOff(journal: Journal, wound: Pick<Wound, 'entry' | 'who'>): Promise<Entry<'tick'>> {
  const [who, cause] = [await enlist(journal, wound.who), await journal.entry(wound.entry)];
  if (!cause || cause.void) throw new Refusal('That harm has been undone.');
  if (await journal.thing('tick', tickId(wound.entry, who.id))) throw new Refusal('That is already ticked off.');
  const damage = sum(harmsTo(who, cause.entry).map((harm) => harm.damage));
  return journal.write(
    'tick',
    { who: namedOf(who), entry: wound.entry, damage },
    { needs: [who, wound.entry], quiet: true },
  );
}
