import type { Reader } from '../../storage/reading/reader';
import { type Place, shownId } from '../choices/shown';
import { useQuery } from './query';

/** Reads about the result on show, by its id. Undefined while there is none. */
export function useShown<Found>(
  place: Place,
  read: (reader: Reader, id: string) => Promise<Found | undefined>,
): Found | undefined {
  const id = shownId(place);
  return useQuery(async (reader) => (id ? read(reader, id) : undefined), [id]);
}
