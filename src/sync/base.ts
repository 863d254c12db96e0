import { addDigests, digestOf } from '../log/digest';
import { idsWrittenAfter, NO_AUTHOR } from '../storage/authors';
import type { Head, Heads, Membership, Tables } from '../storage/schema';

/*
 * Phones pass on each author's entries in order, so a head says which of them a phone holds. Entries from format 1 were
 * shared piecemeal, and a cloned phone writes as its twin. So no head is taken on trust: its digest has to match too.
 */

/** Whether `theirs` stands for just those of the author's entries that this log holds up to its latest. */
async function isStartOf(tables: Tables, campaign: string, author: string, ours: Head, theirs: Head): Promise<boolean> {
  if (ours.digest === theirs.digest) return true;
  const later = await idsWrittenAfter(tables, campaign, author, theirs.latest);
  const ids = later.map((id) => ({ id }));
  return addDigests(theirs.digest, digestOf(ids)) === ours.digest;
}

/** How much of an author's entries a phone is known to share with this log. */
async function shared(
  tables: Tables,
  campaign: string,
  author: string,
  ours: Head,
  theirs: Head | undefined,
): Promise<Head | undefined> {
  if (!theirs) return undefined;
  if (author !== NO_AUTHOR && theirs.latest > ours.latest) return ours;
  return (await isStartOf(tables, campaign, author, ours, theirs)) ? theirs : undefined;
}

/** The most that a code can leave out, and still bring each of these phones all that it lacks. */
export async function baseFor(
  tables: Tables,
  campaign: string,
  heads: Heads,
  phones: readonly Heads[],
): Promise<Heads> {
  const base: Heads = {};
  for (const [author, ours] of Object.entries(heads)) {
    let least: Head | undefined = ours;
    for (const phone of phones) {
      const common = await shared(tables, campaign, author, ours, phone[author]);
      if (!common || (least && common.latest < least.latest)) least = common;
    }
    if (least) base[author] = least;
  }
  return base;
}

/** Whether this log holds all that a code leaves out. */
export async function holdsBase(tables: Tables, membership: Membership, heads: Heads, base: Heads): Promise<boolean> {
  for (const [author, theirs] of Object.entries(base)) {
    const ours = heads[author];
    if (author === NO_AUTHOR && membership.outgrown?.includes(theirs.digest)) continue;
    if (!ours || !(await isStartOf(tables, membership.campaign, author, ours, theirs))) return false;
  }
  return true;
}
