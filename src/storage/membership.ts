import { stampOf } from '../log/ids';
import { Refusal } from '../log/refusal';
import { GM_SEAT, type Seating } from '../log/seats';
import type { Thing } from '../log/things/things';
import { idsWrittenAfter } from './authors';
import type { Membership, Tables } from './schema';
import { storesOf } from './stores';

export function seatingOf({ game, seat, author }: Membership, state: Thing<'game'> | undefined): Seating {
  const hasGm = seat === GM_SEAT || !!state?.gmPhones;
  const answers = Object.values(state?.answers ?? {});
  const sealing = hasGm && answers.includes(true);
  // A phone that was restored into the seat was never asked. It has a yes only if every other has.
  const maySeal = seat === GM_SEAT && sealing && (state?.answers[author] ?? !answers.includes(false));
  return { game, seat, hasGm, mayGm: seat === GM_SEAT || !hasGm, sealing, maySeal };
}

/** The author is made here and nowhere else, so it is lost with the log and no backup brings it back. */
export async function ensureMembership(tables: Tables, campaign: string, newAuthor: () => string): Promise<Membership> {
  const known = await storesOf(tables).memberships.get(campaign);
  if (known) return known;
  const made = { campaign, author: newAuthor() };
  await storesOf(tables).memberships.put(made);
  return made;
}

export async function saveMembership(tables: Tables, membership: Membership): Promise<void> {
  await storesOf(tables).memberships.put(membership);
}

export async function readMembership(tables: Tables, campaign: string): Promise<Membership | undefined> {
  // A backup may have to read a database that is too old to have this table.
  return storesOf(tables).memberships?.get(campaign);
}

export async function campaignOfGame(tables: Tables, game: string): Promise<string | undefined> {
  return (await storesOf(tables).memberships.toArray()).find((membership) => membership.game === game)?.campaign;
}

export async function gameMembership(
  tables: Tables,
  campaign: string,
): Promise<Membership & { game: string; seat: string }> {
  const membership = await storesOf(tables).memberships.get(campaign);
  if (!membership?.game || !membership.seat) throw new Refusal('Start or join a game first.');
  return { ...membership, game: membership.game, seat: membership.seat };
}

/** Enough entries for about a hundred actions, which is as far as anyone cares to count. */
const MOST_COUNTED = 250;

/** This phone's public actions that no other phone has shown it holds. */
export async function countUnconfirmed(tables: Tables, { campaign, author, confirmed }: Membership): Promise<number> {
  return new Set((await idsWrittenAfter(tables, campaign, author, confirmed, MOST_COUNTED)).map(stampOf)).size;
}
