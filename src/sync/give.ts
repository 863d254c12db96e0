import { claimAuthors, nameSeat } from '../actions/game/game';
import { updateSeals } from '../actions/game/sealing';
import { hasTravelled } from '../actions/game/seats';
import { dropUnusedStarters } from '../actions/party/starters';
import { byId, isEmpty } from '../log/entry';
import { SOLE } from '../log/folds/campaign';
import { GM_SEAT } from '../log/seats';
import { present } from '../log/text';
import { writtenAfter } from '../storage/authors';
import { type Journal, perform, type Surroundings } from '../storage/journal';
import { gameMembership } from '../storage/membership';
import { Reader } from '../storage/reading/reader';
import type { Campaign, EntryRow, Heads, Tables } from '../storage/schema';
import { baseFor } from './base';
import { type Code, digestOfHeads, RELEASE } from './code';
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
    release: RELEASE,
  };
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
export function giveCode(
  tables: Tables,
  game: Campaign,
  phones: readonly Heads[],
  surroundings: Surroundings,
): Promise<Code> {
  return perform(tables, game, surroundings, async (journal) => {
    async function draft(): Promise<[Outline, EntryRow[]]> {
      const authors = Object.keys(await journal.heads());
      const outline = await outlineCode(tables, game.id, phones);
      const rows = authors.map((author) => writtenAfter(tables, game.id, author, outline.base[author]?.latest));
      return [outline, (await Promise.all(rows)).flat()];
    }

    if (journal.membership.seat === GM_SEAT) await readyGmsLog(journal);
    let [outline, rows] = await draft();
    const { lastWritten } = journal;
    await claimAuthors(journal, await unclaimedIn(journal, rows));
    await withdraw(journal, rows.filter(mayNeedWithdrawing));
    if (journal.lastWritten !== lastWritten) [outline, rows] = await draft();

    const entries = rows.map(asCarried).sort(byId);
    const carried = entries.findLast(({ author }) => author === outline.author)?.id;
    if (carried && carried !== journal.membership.carried) await journal.amendMembership({ carried });
    // Whoever joins will have all that the first invite holds, such as a level that is sent ahead.
    if (journal.membership.isUninvited && phones.some(isEmpty)) {
      await journal.amendMembership({ lastRead: await journal.heads(), isUninvited: undefined });
    }
    return { ...outline, at: surroundings.now(), entries };
  });
}
