import type { Entry } from '../../log/entry';
import type { Reader } from '../../storage/reading/reader';
import { go } from '../navigation';
import { type Place, showAgain } from './shown';

interface PastResult {
  place: Place;
  id: string;
}

async function placeOfMachine(reader: Reader, id: string): Promise<Place> {
  const card = await reader.thing('machine', id);
  return card && !card.removed ? `machine/${id}` : 'machines';
}

/** The result that an entry is, or is a part of, and the screen that shows it. */
export async function readResultOf(reader: Reader, entry: Entry): Promise<PastResult | undefined> {
  const { id } = entry;
  switch (entry.kind) {
    case 'dissection':
      return { place: 'dissect', id };
    case 'answer':
    case 'ruling':
      return { place: 'dissect', id: entry.data.dissection };
    case 'attempt':
      return { place: 'climb', id };
    case 'settlement':
      return { place: 'climb', id: entry.data.attempt };
    case 'run':
      return { place: await placeOfMachine(reader, entry.data.machine.id), id };
    case 'repair':
      return { place: await placeOfMachine(reader, entry.data.target.id), id };
    case 'round':
      return { place: 'machines', id };
    case 'roll':
      return { place: entry.data.calledFor ? await placeOfMachine(reader, entry.data.calledFor) : 'dice', id };
    case 'table-roll':
      return { place: 'dice', id };
    default: {
      const whole = entry.of && (await reader.entry(entry.of));
      return whole ? readResultOf(reader, whole.entry) : undefined;
    }
  }
}

export function reopenResult({ place, id }: PastResult): void {
  showAgain(place, id);
  go(place);
  // It may be on show already, further up this screen.
  scrollTo(0, 0);
}
