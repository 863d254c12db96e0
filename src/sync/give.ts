import { nameSeat } from '../actions/game';
import { byId } from '../log/entry';
import { SOLE } from '../log/folds/campaign';
import { writtenAfter } from '../storage/authors';
import { gameMembership } from '../storage/membership';
import { Reader } from '../storage/reader';
import type { Heads, Tables } from '../storage/schema';
import { baseFor } from './base';
import { type Code, digestOfHeads } from './code';

/** A phone that holds nothing. A code made for it is an invite. */
export const NEWCOMER: Heads = {};

export type Outline = Omit<Code, 'entries'>;

/** All of a code but its entries, for the phones read since Sync opened, or else for the last one read. */
export async function outlineCode(tables: Tables, campaign: string, phones: readonly Heads[]): Promise<Outline> {
  const { game, seat, author, lastRead } = await gameMembership(tables, campaign);
  const reader = new Reader(tables, campaign, 'outsider');
  const heads = await reader.heads();
  return {
    game: { id: game, name: (await reader.thing('game', SOLE))?.name ?? '' },
    author,
    seat: await nameSeat(reader, seat),
    base: await baseFor(tables, campaign, heads, phones.length > 0 ? phones : [lastRead ?? heads]),
    digest: digestOfHeads(heads),
  };
}

/** Notes that this phone's entries have been carried, so it needs a write transaction. */
export async function giveCode(tables: Tables, campaign: string, phones: readonly Heads[]): Promise<Code> {
  const outline = await outlineCode(tables, campaign, phones);
  const authors = Object.keys(await new Reader(tables, campaign, 'outsider').heads());
  const rows = await Promise.all(
    authors.map((author) => writtenAfter(tables, campaign, author, outline.base[author]?.latest).toArray()),
  );
  const entries = rows
    .flat()
    .map((row) => row.entry)
    .sort(byId);
  const carried = entries.findLast(({ author }) => author === outline.author)?.id;
  if (carried) await tables.memberships.put({ ...(await gameMembership(tables, campaign)), carried });
  return { ...outline, entries };
}
