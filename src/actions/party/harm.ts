import type { Entry } from '../../log/entry';
import { tickId } from '../../log/folds/party';
import { type Harm, harmOf, isHarmTo } from '../../log/harm';
import { Refusal } from '../../log/refusal';
import type { Named } from '../../log/schemas/fields';
import { sum } from '../../rules/arithmetic';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { readEvening } from '../log/evening';
import { namedOf } from '../lookup';
import { enlist, readParty } from './party';

/** What one entry did to one character. */
export interface Wound {
  entry: string;
  who: string;
  harms: Harm[];
}

function woundOf(member: Named, entry: Entry): Wound {
  return { entry: entry.id, who: member.id, harms: harmOf(entry).filter((harm) => isHarmTo(harm, member)) };
}

/** A settlement can add a bite to a climb that is already on the sheet, or make its fall worse. */
async function notTickedOff(reader: Reader, wound: Wound): Promise<Harm[]> {
  let ticked = (await reader.thing('tick', tickId(wound.entry, wound.who)))?.damage ?? 0;
  return wound.harms.flatMap((harm) => {
    ticked -= harm.damage;
    return ticked < 0 ? { ...harm, damage: Math.min(harm.damage, -ticked) } : [];
  });
}

/** This evening's harm that is not yet on a paper sheet, oldest first. */
export async function readWounds(reader: Reader, now: number): Promise<Wound[]> {
  const [party, evening] = await Promise.all([readParty(reader), readEvening(reader, now)]);
  const wounds = evening
    .filter(({ entry, void: undone }) => !undone && !entry.secrecy)
    .flatMap(({ entry }) => party.map((member) => woundOf(member, entry)))
    .filter(({ harms }) => harms.length > 0);
  const open = await Promise.all(wounds.map(async (wound) => ({ ...wound, harms: await notTickedOff(reader, wound) })));
  return open.filter(({ harms }) => harms.length > 0);
}

/** Records that a wound has been copied onto the character's paper sheet. */
export async function tickOff(journal: Journal, given: Pick<Wound, 'entry' | 'who'>): Promise<Entry<'tick'>> {
  const [who, cause] = [await enlist(journal, given.who), await journal.entry(given.entry)];
  if (!cause || cause.void) throw new Refusal('That harm has been undone.');
  const wound = woundOf(who, cause.entry);
  if ((await notTickedOff(journal, wound)).length === 0) throw new Refusal('That is already ticked off.');
  const damage = sum(wound.harms.map((harm) => harm.damage));
  const tick = { who: namedOf(who), entry: wound.entry, damage };
  return journal.write('tick', tick, { needs: [who, wound.entry], quiet: true });
}
