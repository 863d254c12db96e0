import type { Entry } from '../log/entry';

type Discovery = { id: string; label: string } & (
  | { kind: 'carcass'; name: string; type: string }
  | { kind: 'route' | 'machine' }
);

/** The id of the thing that an entry cuts up or removes. */
function finishedBy({ kind, data }: Entry): string | undefined {
  if (kind === 'dissection') return data.carcass.id;
  return (kind === 'carcass' || kind === 'route' || kind === 'machine') && data.set.removed ? data.id : undefined;
}

/** What some entries reveal and leave still to be played, in their order. */
export function discoveriesIn(entries: readonly Entry[]): Discovery[] {
  const finished = new Set(entries.map(finishedBy));
  return revealedBy(entries).filter(({ id }) => !finished.has(id));
}

function revealedBy(entries: readonly Entry[]): Discovery[] {
  return entries
    .filter(({ tells }) => tells === 'thing')
    .flatMap(({ kind, data }): Discovery | [] => {
      if (kind === 'carcass') {
        const { name = '', type = '' } = data.set;
        return { kind, id: data.id, name, type, label: `Cut ${data.name}` };
      }
      if (kind === 'route')
        return { kind, id: data.id, label: `${data.set.kind === 'tunnel' ? 'Crawl' : 'Climb'} ${data.name}` };
      return kind === 'machine' && data.created ? { kind, id: data.id, label: `See ${data.name}` } : [];
    });
}
