import { withShortNames } from '../log/clipping';
import type { Entry } from '../log/entry';
import { useQuery } from './query';
import { type Place, shownId } from './shown';

/** The entry on show, unless it has been undone or this view may not see it. */
export function useShownEntry(place: Place): Entry | undefined {
  const id = shownId(place);
  const found = useQuery(async (reader) => (id ? reader.entry(id) : undefined), [id]);
  return found && !found.void ? withShortNames(found.entry) : undefined;
}
