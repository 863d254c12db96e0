import type { Entry } from '../../log/entry';
import { isDiscovery } from '../../log/kinds/all';
import { LISTED } from '../../log/things';
import { makeReady, type Playable } from '../../state/playing';
import { read } from '../../state/query';
import { seating } from '../../state/view';

export type Discovery = Playable & { label: string };

/** The carcasses, routes and machines that some entries reveal, in their order. */
export function discoveriesIn(entries: readonly Entry[]): Discovery[] {
  return entries.filter(isDiscovery).flatMap(({ kind, data }): Discovery | [] => {
    if (kind === 'carcass') {
      const { name = '', type = '' } = data.set;
      return { kind, id: data.id, name, type, label: `Cut ${data.name}` };
    }
    if (kind === 'route')
      return { kind, id: data.id, label: `${data.set.kind === 'tunnel' ? 'Crawl' : 'Climb'} ${data.name}` };
    return kind === 'machine' && data.created ? { kind, id: data.id, label: `See ${data.name}` } : [];
  });
}

/** Selects the newest carcass and route that have arrived, though not a route for someone who is still on another. */
export async function readyDiscoveries(entries: readonly Entry[]): Promise<void> {
  const found = discoveriesIn(entries);
  if (found.length === 0) return;
  const perches = await read((reader) => reader.shelf('perch', seating().seat ?? LISTED, 1));
  for (const thing of found) if (thing.kind !== 'route' || perches.length === 0) makeReady(thing);
}
