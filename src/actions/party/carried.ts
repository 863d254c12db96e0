import { stacked, tallies } from '../../log/folds/hauls';
import { ORDERS, packOf, type Stack } from '../../log/things/stacks';
import type { Reader } from '../../storage/reading/reader';

/** More than anyone could choose between. */
const MOST_STACKS = 200;

/** A stack with its full count, and one `haul` that is part of it. */
type Carried = Omit<Stack, 'lots'> & { haul: string };

/** The goods in a pack, or its major components, newest first. It reads one haul of each stack, however many there are. */
export async function readCarried(reader: Reader, who: string, what: 'goods' | 'components'): Promise<Carried[]> {
  const counts = await reader.totals('haul', tallies(who, what === 'components'), MOST_STACKS);
  const stacks = counts.map(async ([key, count]) =>
    (await reader.list('haul', stacked(who, key), 1)).flatMap((haul) =>
      packOf([haul], who).map((stack) => ({ ...stack, count, slots: count * (stack.each ?? 1), haul: haul.id })),
    ),
  );
  return (await Promise.all(stacks)).flat().sort(ORDERS.newest);
}

/** All that can be dropped to lighten a load. */
export async function readDroppable(reader: Reader, who: string): Promise<Carried[]> {
  const carried = await Promise.all([readCarried(reader, who, 'goods'), readCarried(reader, who, 'components')]);
  return carried.flat().filter(({ slots }) => slots > 0);
}
