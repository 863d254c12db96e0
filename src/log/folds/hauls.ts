import { withShort } from '../clashes';
import { hashOf } from '../digest';
import type { ByKind, Data, Entry } from '../entry';
import { nameKey, present } from '../text';
import type { Arrival, Haul } from '../things/states';
import { type Change, edit, type Indexers, type IndexKeys, put, type Thing } from '../things/things';

export const GROUND = 'ground';
export const UNFINISHED = 'unfinished';

/** What a new haul starts from. */
export const LOOSE = { options: [], cameBy: {}, takers: {} };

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

/** What hauls that are shown and moved as one have in common. Major components never stack: each is fixed on its own. */
export function stackKey({ id, name, major, each, description }: Thing<'haul'>): string {
  const likeness = `${each ?? ''}${description ? ` ${hashOf(nameKey(description))}` : ''}`;
  return `${nameKey(name)} /${major ? id : likeness}`;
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

/** The latest of other phones' takes from a holder, or else of any. */
function firstTaker({ takers, overruled, ruledBy }: Haul, holder: string, { id, author = '' }: Entry): string {
  const { [author]: own, ...others } = takers[holder] ?? {};
  return (overruled && ruledBy) || (Object.values(others).sort().at(-1) ?? own ?? id);
}

function withTaker(takers: Haul['takers'], holder: string, author: string, id: string): Haul['takers'] {
  return { ...takers, [holder]: { ...takers[holder], [author]: id } };
}

/** A take gets what earlier ones left. */
function applyMove(haul: Haul, entry: Entry<'move'>): Partial<Haul> {
  const { id, author = '', data } = entry;
  const { from, to } = endsOf(data);
  const called = data.haul.name;
  const name = haul.picked ? haul.name : called;
  const pick = haul.picked ? haul.pick : { by: id, option: called };
  const isSpent = to === 'used' || to === 'traded';
  const moved = isSpent && haul.overruled ? 0 : Math.min(data.slots, haul.held[from] ?? 0);
  const rest = takenFrom(haul, from, moved, entry);
  const whereabouts = isSpent ? rest : broughtTo(rest, to, { by: id, count: moved });
  const takers = moved > 0 ? withTaker(haul.takers, from, author, id) : haul.takers;
  const after = { name, picked: true, pick, ...whereabouts, takers };
  if (moved < data.slots) {
    const first = firstTaker(haul, from, entry);
    const part = { missing: data.slots - moved, pieces: data.pieces || data.major };
    // What is passed on from a short take has lost to the same entry.
    return {
      ...after,
      takers: withTaker(takers, to, first, first),
      ...withShort(haul, { entry: id, to: first, name, ...part }),
    };
  }
  const isOtherPick = pick && called !== name && called !== pick.option && haul.options.includes(called);
  return isOtherPick ? { ...after, ...withShort(haul, { entry: id, to: pick.by, name, missing: 0 }) } : after;
}

function holderOf({ by, stash }: NonNullable<Data<'item'>['gained']>): string {
  return by?.id ?? stashed(stash);
}

/** An edit to a share needs all of it. */
function withoutShare(haul: Haul, entry: Entry<'item'>, share: NonNullable<Data<'item'>['share']>): Partial<Haul> {
  const { id, author = '' } = entry;
  const holder = holderOf(share);
  if ((haul.held[holder] ?? 0) < share.count) {
    return withShort(haul, { entry: id, to: firstTaker(haul, holder, entry), name: haul.name });
  }
  return { ...takenFrom(haul, holder, share.count, entry), takers: withTaker(haul.takers, holder, author, id) };
}

function applyItem(
  haul: Haul | undefined,
  { id, data: { name, set, gained, share } }: Entry<'item'>,
): Haul | undefined {
  if (share) {
    const { was, source, room, count } = share;
    const held = { [holderOf(share)]: count };
    return { ...LOOSE, name, ...was, ...set, picked: true, source, room, major: false, held };
  }
  if (!gained) return haul && { ...haul, ...set };
  // If two phones keep one run's product, there is still only one.
  if (haul) return { ...haul, ...withShort(haul, { entry: id, to: (haul as Thing<'haul'>).origin, name }) };
  const held = { [holderOf(gained)]: gained.count };
  const each = gained.inSlots ? undefined : (set.each ?? 1);
  return { ...LOOSE, name, ...set, each, picked: true, source: gained.source, major: false, held };
}

export const haulFolds = {
  move: (entry) => [edit('haul', entry.data.haul.id, (haul) => applyMove(haul, entry))],
  item: (entry) => {
    const { id, share } = entry.data;
    return present([
      share && edit('haul', share.haul, (haul) => withoutShare(haul, entry, share)),
      put('haul', id, (haul) => applyItem(haul, entry)),
    ]);
  },
} satisfies ByKind<Change[]>;

export const haulIndexers: Indexers = {
  haul: (haul) => {
    const { picked, held, each = 1, overruled } = haul;
    if (overruled) return {};
    if (!picked) return { [UNFINISHED]: 0 };
    const indexKeys: IndexKeys = {};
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
