import { hashOf } from '../digest';
import type { ByKind, Data, Entry } from '../entry';
import { nameKey, plural, present } from '../text';
import type { Arrival, Haul } from '../things/states';
import {
  type Change,
  CONFLICTED,
  edit,
  type Indexers,
  type IndexKeys,
  indexedIf,
  put,
  type Thing,
} from '../things/things';

export const GROUND = 'ground';
export const UNFINISHED = 'unfinished';

/** What a new haul starts from. */
export const LOOSE = { options: [], cameBy: {}, conflicts: [] };

/** The holder that stands for a named place, or for plain `GROUND` if there is no name. */
export function stashed(name: string | undefined): string {
  return name === undefined ? GROUND : `${GROUND}:${name}`;
}

export function stashName(holder: string): string | undefined {
  return holder.startsWith(stashed('')) ? holder.slice(stashed('').length) : undefined;
}

export function isOnGround(holder: string): boolean {
  return holder === GROUND || stashName(holder) !== undefined;
}

/** Hauls stored in format 1 have a prize's description in their name. */
export function plainName(name: string): string {
  return name.replace(' (sell to the Vault, or a trophy)', '');
}

/** What hauls that are shown and moved as one have in common. Major components never stack: each is fixed on its own. */
export function stackKey({ id, name, major, each, description }: Thing<'haul'>): string {
  const likeness = `${each ?? ''}${description ? ` ${hashOf(nameKey(description))}` : ''}`;
  return `${nameKey(plainName(name))} /${major ? id : likeness}`;
}

/** The hauls of one stack in a pack or a place. */
export function stacked(holder: string, key: string): string {
  return `stack of ${key} with ${holder}`;
}

/** The room or stash that a holder on the ground stands for. Empty if nobody has said where. */
export function placeName({ room }: Pick<Haul, 'room'>, holder: string): string {
  return (holder === GROUND ? room : stashName(holder)) ?? '';
}

/** One holder for a place, however its name was typed. */
export function placeHolder(haul: Haul, holder: string): string {
  return isOnGround(holder) ? stashed(nameKey(placeName(haul, holder)).replace(/^the |\b\.$/g, '')) : holder;
}

/** Followed by a stack's key, its total is the count of that stack in one pack or place. */
export function tallies(holder: string, major: Haul['major'] | true): string {
  return `${major ? 'components' : 'goods'} with ${holder}: `;
}

export function endsOf({ from, to, fromStash, toStash }: Data<'move'>): { from: string; to: string } {
  return {
    from: from?.id ?? stashed(fromStash),
    to: to === GROUND ? stashed(toStash) : typeof to === 'string' ? to : to.id,
  };
}

/** The arrivals that `count` draws on, each with what it gives. The newest go first, so a handing back leaves no trail. */
export function drawnFrom(arrivals: readonly Arrival[], count: number): Arrival[] {
  let wanted = count;
  return arrivals.toReversed().flatMap((arrival) => {
    const taken = Math.min(arrival.count, wanted);
    wanted -= taken;
    return taken > 0 ? { ...arrival, count: taken } : [];
  });
}

type Whereabouts = Pick<Haul, 'held' | 'cameBy'>;

/** It draws only on arrivals that the entry needs, and so not on one that another phone made meanwhile. */
function takenFrom({ held, cameBy }: Whereabouts, holder: string, count: number, { needs }: Entry): Whereabouts {
  const arrivals = cameBy[holder] ?? [];
  const needed = arrivals.filter(({ by }) => needs.includes(by));
  const drawn = new Map(drawnFrom(needed, count).map((arrival) => [arrival.by, arrival.count]));
  const left = arrivals.map((arrival) => ({ ...arrival, count: arrival.count - (drawn.get(arrival.by) ?? 0) }));
  return {
    held: { ...held, [holder]: (held[holder] ?? 0) - count },
    cameBy: { ...cameBy, [holder]: left.filter((arrival) => arrival.count > 0) },
  };
}

function broughtTo({ held, cameBy }: Whereabouts, holder: string, arrival: Arrival): Whereabouts {
  return {
    held: { ...held, [holder]: (held[holder] ?? 0) + arrival.count },
    cameBy: { ...cameBy, [holder]: [...(cameBy[holder] ?? []), arrival] },
  };
}

/** When two phones moved the same slots, the earlier move gets them and the later one is noted as a conflict. */
function applyMove(haul: Haul, entry: Entry<'move'>): Partial<Haul> {
  const { id, data } = entry;
  const { from, to } = endsOf(data);
  const called = data.haul.name;
  const name = haul.picked ? haul.name : called;
  const pick = haul.picked ? haul.pick : { by: id, option: called };
  const moved = Math.min(data.slots, haul.held[from] ?? 0);
  const rest = takenFrom(haul, from, moved, entry);
  const whereabouts = to === 'used' || to === 'traded' ? rest : broughtTo(rest, to, { by: id, count: moved });
  const mover = data.from?.name ?? (typeof data.to === 'string' ? 'Someone' : data.to.name);
  const conflicts = [...haul.conflicts];
  if (moved < data.slots) {
    conflicts.push(`${mover} moved ${plural(data.slots, 'slot')} of ${name}, but another move had left ${moved}.`);
  } else if (called !== name && called !== pick?.option && haul.options.includes(called)) {
    conflicts.push(`${mover} picked ${called} from a haul already picked as ${name}.`);
  }
  return { name, picked: true, pick, ...whereabouts, conflicts };
}

function holderOf({ by, stash }: NonNullable<Data<'item'>['gained']>): string {
  return by?.id ?? stashed(stash);
}

/** As with a move, the share gets only what earlier entries left. */
function withoutShare(haul: Haul, entry: Entry<'item'>, share: NonNullable<Data<'item'>['share']>): Partial<Haul> {
  const holder = holderOf(share);
  const left = haul.held[holder] ?? 0;
  const rest = takenFrom(haul, holder, Math.min(left, share.count), entry);
  if (left >= share.count) return rest;
  const clash = `${share.by?.name ?? 'Someone'} edited ${share.count} of ${haul.name}, but another move had left ${left}.`;
  const shortfalls = { ...haul.shortfalls, [entry.data.id]: share.count - left };
  return { ...rest, conflicts: [...haul.conflicts, clash], shortfalls };
}

function applyItem(
  haul: Haul | undefined,
  { name, set, gained, share }: Data<'item'>,
  shortfall: number,
): Haul | undefined {
  if (share) {
    const { was, source, room, count } = share;
    return {
      ...LOOSE,
      name,
      ...was,
      ...set,
      picked: true,
      source,
      room,
      major: false,
      held: { [holderOf(share)]: count - shortfall },
    };
  }
  // If two phones keep one run's product, there is still only one.
  if (!gained || haul) return haul && (gained ? haul : { ...haul, ...set });
  const held = { [holderOf(gained)]: gained.count };
  const each = gained.inSlots ? undefined : (set.each ?? 1);
  return { ...LOOSE, name, ...set, each, picked: true, source: gained.source, major: false, held };
}

export const haulFolds = {
  move: (entry) => [edit('haul', entry.data.haul.id, (haul) => applyMove(haul, entry))],
  item: (entry) => {
    const { data } = entry;
    const { share } = data;
    return present([
      share && edit('haul', share.haul, (haul) => withoutShare(haul, entry, share)),
      { ...put('haul', data.id, (haul, shortfall) => applyItem(haul, data, shortfall)), splitFrom: share?.haul },
    ]);
  },
} satisfies ByKind<Change[]>;

export const haulIndexers: Indexers = {
  haul: (haul) => {
    const { picked, held, each = 1, conflicts, overruled } = haul;
    if (overruled) return {};
    if (!picked) return { [UNFINISHED]: 0 };
    const indexKeys: IndexKeys = indexedIf(conflicts.length > 0, CONFLICTED);
    const addTo = (indexKey: string, weight: number): void => {
      indexKeys[indexKey] = (indexKeys[indexKey] ?? 0) + weight;
    };
    for (const [holder, count] of Object.entries(held)) {
      if (count <= 0) continue;
      const place = placeHolder(haul, holder);
      addTo(isOnGround(holder) ? GROUND : holder, count * each);
      // By count, so that a stash of coins alone has a total too, and can be found by it.
      if (isOnGround(holder)) addTo(place, count);
      addTo(stacked(place, stackKey(haul)), 0);
      addTo(tallies(place, haul.major) + stackKey(haul), count);
    }
    return indexKeys;
  },
};
