import { claimAuthors, nameSeat } from '../actions/game';
import { hasTravelled } from '../actions/rights';
import { updateSeals } from '../actions/sealing';
import { dropUnusedStarters } from '../actions/starters';
import { byId } from '../log/entry';
import { SOLE } from '../log/folds/campaign';
import { GM_SEAT } from '../log/seats';
import { present } from '../log/text';
import { readHeads, writtenAfter } from '../storage/authors';
import { type Journal, perform, type Surroundings } from '../storage/journal';
import { gameMembership } from '../storage/membership';
import { Reader } from '../storage/reader';
import type { Campaign, EntryRow, Heads, Tables } from '../storage/schema';
import { baseFor } from './base';
import { type Code, digestOfHeads } from './code';
import { asCarried, mayNeedWithdrawing, withdraw } from './withdraw';

/** A phone that holds nothing. A code made for it is an invite. */
export const NEWCOMER: Heads = {};

type Outline = Omit<Code, 'entries'>;

/** All of a code but its entries, for the phones read since Sync opened, or else for the last one read. */
export async function outlineCode(tables: Tables, campaign: string, phones: readonly Heads[]): Promise<Outline> {
  const reader = new Reader(tables, campaign, 'outsider');
  const [{ game, seat, author, lastRead }, heads, stored] = await Promise.all([
    gameMembership(tables, campaign),
    reader.heads(),
    reader.thing('game', SOLE),
  ]);
  const [named, base] = await Promise.all([
    nameSeat(reader, seat),
    baseFor(tables, campaign, heads, phones.length > 0 ? phones : [lastRead ?? heads]),
  ]);
  return {
    game: { id: game, name: stored?.name ?? '' },
    author,
    seat: named,
    base,
    digest: digestOfHeads(heads),
  };
}

async function rowsPast(tables: Tables, campaign: string, base: Heads): Promise<EntryRow[]> {
  const authors = Object.keys(await readHeads(tables, campaign));
  const rows = authors.map((author) => writtenAfter(tables, campaign, author, base[author]?.latest).toArray());
  return (await Promise.all(rows)).flat();
}

/** Those who wrote some of these entries solo, and whom no seat has claimed. Only a restore brings such entries. */
async function unclaimedIn(reader: Reader, rows: readonly EntryRow[]): Promise<string[]> {
  const authors = [...new Set(present(rows.map(({ entry }) => !entry.seat && entry.author)))];
  const claims = await reader.things('claim', authors);
  return authors.filter((_, place) => !claims[place]);
}

/** Until it has read a player, the GM's phone has only its starter to try things with. */
async function readyGmsLog(journal: Journal): Promise<void> {
  await dropUnusedStarters(journal, (arrival) => hasTravelled(journal, arrival));
  await updateSeals(journal);
}

/** Needs a write transaction: it puts the log in order for other phones, and notes that its entries have been carried. */
export async function giveCode(
  tables: Tables,
  game: Campaign,
  phones: readonly Heads[],
  surroundings: Surroundings,
): Promise<Code> {
  const campaign = game.id;
  if ((await gameMembership(tables, campaign)).seat === GM_SEAT) await perform(tables, game, surroundings, readyGmsLog);
  let outline = await outlineCode(tables, campaign, phones);
  let rows = await rowsPast(tables, campaign, outline.base);
  const undoneReveals = rows.filter(mayNeedWithdrawing);
  const unclaimed = await unclaimedIn(new Reader(tables, campaign, 'outsider'), rows);
  if (undoneReveals.length + unclaimed.length > 0) {
    await perform(tables, game, surroundings, async (journal) => {
      await claimAuthors(journal, unclaimed);
      await withdraw(journal, undoneReveals);
    });
    outline = await outlineCode(tables, campaign, phones);
    rows = await rowsPast(tables, campaign, outline.base);
  }
  const entries = rows.map(asCarried).sort(byId);
  const carried = entries.findLast(({ author }) => author === outline.author)?.id;
  const membership = await gameMembership(tables, campaign);
  if (carried && carried !== membership.carried) await tables.memberships.put({ ...membership, carried });
  return { ...outline, entries };
}
