import type { Entry } from '../../../log/entry';
import { LISTED } from '../../../log/things/things';
import { makeReady } from '../../../state/choices/playing';
import { read } from '../../../state/reading/query';
import { seating } from '../../../state/view';
import { discoveriesIn } from '../../../sync/discoveries';

/** Selects the newest carcass and route that have arrived, though not a route for someone who is still on another. */
export async function readyDiscoveries(entries: readonly Entry[]): Promise<void> {
  const found = discoveriesIn(entries);
  if (found.length === 0) return;
  const perches = await read((reader) => reader.list('perch', seating().seat ?? LISTED, 1));
  for (const thing of found) if (thing.kind !== 'route' || perches.length === 0) makeReady(thing);
}
