import { contestedFrom } from '../log/clashes';
import type { Entry } from '../log/entry';
import { laterId, stampOf } from '../log/ids';
import { isListed, isMarker } from '../log/marks';
import { Refusal } from '../log/refusal';
import type { Named } from '../log/schemas/fields';
import { NO_AUTHOR, readHeads } from '../storage/authors';
import { appendInBatches, newTo } from '../storage/bulk';
import { campaignOfGame, gameMembership, saveMembership } from '../storage/membership';
import { Reader } from '../storage/reading/reader';
import type { Heads, Membership, Progress, Tables } from '../storage/schema';
import { holdsBase } from './base';
import { type Code, headsOf } from './code';
import { type Effects, effectsOf } from './effects';

const MOST_KEPT = 20;

/** What reading a code did. Its lists hold public entries alone. */
export interface Arrival extends Effects {
  from: Named;
  /** This phone lacks some of what the code leaves out, so it took nothing. */
  belowBase: boolean;
  /** How many entries were stored, bookkeeping included. */
  stored: number;
  added: Entry[];
  /** The ids of the actions that it showed to have lost a clash, or to have lost more. */
  losers: string[];
}

/** A seat's numbers were right when its own phone was read, and when it last wrote. */
export function heardFrom(earlier: Membership['heard'], code: Code, now: number): Record<string, number> {
  const heard = { ...earlier };
  for (const { seat, at } of code.entries) if (seat) heard[seat] = Math.max(heard[seat] ?? 0, Math.min(at, now));
  return { ...heard, [code.seat.id]: now };
}

/** What any code tells of its phone, whether or not its entries can be taken. */
function noted(membership: Membership, theirs: Heads): Membership {
  return {
    ...membership,
    lastRead: theirs,
    confirmed: laterId(membership.confirmed, theirs[membership.author]?.latest),
  };
}

/** What arrives may be older than what the GM's seals last took account of. */
function rewound(sealedUpTo: string | undefined, oldest: Entry | undefined): string | undefined {
  return sealedUpTo && oldest && oldest.id < sealedUpTo ? stampOf(oldest.id) : sealedUpTo;
}

/** The losses that some new entries could change, as text, by the loser's id. */
async function readLosses(reader: Reader, fresh: readonly Entry[]): Promise<Map<string, string>> {
  const marked = await reader.entries(fresh.flatMap((entry) => (isMarker(entry) ? entry.data.entry : [])));
  const [from] = [...fresh, ...marked.map(({ entry }) => entry)].map(contestedFrom).sort();
  const losers = from ? await reader.losers(from) : [];
  return new Map(losers.map(({ entry, loss }) => [entry.id, JSON.stringify(loss)]));
}

/** Takes in all of a code from this campaign's game, or none of it. */
export async function takeCode(
  tables: Tables,
  campaign: string,
  code: Code,
  now: number,
  progress?: Progress,
): Promise<Arrival> {
  const membership = noted(await gameMembership(tables, campaign), headsOf(code));
  const heads = await readHeads(tables, campaign);
  // It would confirm this phone's own actions. A cloned phone has the same author, but other entries.
  if (code.author === membership.author && (await holdsBase(tables, membership, heads, headsOf(code)))) {
    throw new Refusal('That is this phone’s own code. Read another phone’s.');
  }
  if (!(await holdsBase(tables, membership, heads, code.base))) {
    await saveMembership(tables, membership);
    return { from: code.seat, belowBase: true, stored: 0, added: [], losers: [], undone: [], redone: [], erased: [] };
  }

  const fresh = await newTo(tables, campaign, code.entries);
  const effects = await effectsOf(tables, campaign, fresh);
  const reader = new Reader(tables, campaign, 'outsider');
  const lossesBefore = await readLosses(reader, fresh);
  await appendInBatches(tables, campaign, fresh, progress);

  const losses = [...(await readLosses(reader, fresh))];
  const touched = await reader.entries([...effects.undone, ...fresh.filter(isListed)].map(({ id }) => id));
  const voided = touched.filter((standing) => standing.void && !standing.lost && isListed(standing.entry));
  const isFresh = new Set(fresh.map(({ id }) => id));
  const grew = fresh.some(({ author }) => !author) && heads[NO_AUTHOR];
  await saveMembership(tables, {
    ...membership,
    sealedUpTo: rewound(membership.sealedUpTo, fresh[0]),
    heard: heardFrom(membership.heard, code, now),
    outgrown: [...(membership.outgrown ?? []), ...(grew ? [grew.digest] : [])].slice(-MOST_KEPT),
  });
  return {
    from: code.seat,
    belowBase: false,
    stored: fresh.length,
    added: touched.filter((standing) => !standing.void).map(({ entry }) => entry),
    losers: losses.flatMap(([id, loss]) => (lossesBefore.get(id) === loss ? [] : id)),
    // An undone reveal is hidden from the reader, but this phone had already shown it.
    undone: [
      ...effects.undone.filter(({ secrecy }) => !secrecy),
      ...voided.map(({ entry }) => entry).filter(({ id }) => isFresh.has(id)),
    ],
    redone: effects.redone.filter(({ secrecy }) => !secrecy),
    erased: effects.erased,
  };
}

/** A reply often quotes the code that it answers, so this phone's own is passed over if there are others. */
export async function withoutOwn(tables: Tables, codes: readonly Code[]): Promise<readonly Code[]> {
  const others: Code[] = [];
  for (const code of codes) {
    const campaign = await campaignOfGame(tables, code.game.id);
    if (!campaign || (await gameMembership(tables, campaign)).author !== code.author) others.push(code);
  }
  return others.length > 0 ? others : codes;
}
