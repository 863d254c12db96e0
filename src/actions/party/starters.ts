import type { Entry } from '../../log/entry';
import { isMarker } from '../../log/marks';
import type { Journal } from '../../storage/journal';

/**
 * A starter is stored quietly, at its first roll or as soon as a second character is. If nothing that it did still
 * stands, it is no one's. `isShared` spares those that other phones may have played.
 */
export async function dropUnusedStarters(
  journal: Journal,
  isShared: (arrival: Entry) => boolean | Promise<boolean> = () => false,
): Promise<void> {
  const others = (await journal.list('character')).filter(({ id }) => id !== journal.membership.seat);
  for (const { entry: arrival } of await journal.entries(others.map(({ origin }) => origin))) {
    if (!arrival.quiet || (await isShared(arrival))) continue;
    const isUsed = (await journal.dependents(arrival)).some((other) => !other.void && !isMarker(other.entry));
    if (!isUsed) journal.write('strike', { entry: arrival.id, struck: true }, { needs: [arrival.id] });
  }
}
