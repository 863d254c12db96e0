import { type SeatChoice, soloClaims, takeSeat } from '../actions/game/game';
import { dropUnusedStarters } from '../actions/party/starters';
import { type Entry, isEmpty } from '../log/entry';
import { SLOTS, SOLE } from '../log/folds/campaign';
import { isMarker } from '../log/marks';
import { Refusal } from '../log/refusal';
import type { Thing, ThingRef } from '../log/things/things';
import { addEntries, newTo } from '../storage/bulk';
import { listCampaigns, saveCampaign } from '../storage/campaign-list';
import { type Journal, perform, type Surroundings } from '../storage/journal';
import { campaignOfGame } from '../storage/membership';
import { Reader } from '../storage/reading/reader';
import type { Campaign, Progress, Tables } from '../storage/schema';
import { type Code, headsOf, isInvite } from './code';
import { notUndone } from './survey';
import { heardFrom } from './take';

const RULES: ThingRef[] = [
  { type: 'house', id: SOLE },
  { type: 'majorReplaced', id: SOLE },
  ...SLOTS.map((id) => ({ type: 'table' as const, id })),
];

interface Joining {
  invite: Code;
  choice: SeatChoice;
}

export interface SoloCampaign {
  campaign: Campaign;
  /** Characters that have been stored. An untouched starter is not worth offering. */
  party: Thing<'character'>[];
  /** It holds some of the game's entries, as it does if the group merged shares with 1.0. */
  overlaps: boolean;
}

/** What this phone could bring to a game. */
export async function readSoloCampaigns(tables: Tables, invite: Code): Promise<SoloCampaign[]> {
  const solo: SoloCampaign[] = [];
  for (const campaign of await listCampaigns(tables)) {
    const reader = new Reader(tables, campaign.id, 'outsider');
    if ((await reader.seating()).game || isEmpty(await reader.heads())) continue;
    solo.push({
      campaign,
      party: (await reader.list('character')).reverse(),
      overlaps: (await newTo(tables, campaign.id, invite.entries)).length < invite.entries.length,
    });
  }
  return solo;
}

function mark(journal: Journal, { id }: Entry, struck: boolean): void {
  journal.write('strike', { entry: id, struck }, { needs: [id] });
}

/** A solo log must not un-create the game's characters, nor overrule its GM. */
async function deferToGame(journal: Journal, invite: Code): Promise<void> {
  const rules = (await journal.seating()).mayGm ? [] : await journal.everything(RULES);
  const standing = notUndone(invite.entries);
  const standingIds = new Set(standing.map(({ id }) => id));
  for (const { entry, struck } of rules) {
    if (!entry.secrecy && struck === standingIds.has(entry.id)) mark(journal, entry, !struck);
  }
  const arrivals = standing.filter((entry) => entry.kind === 'character' && entry.data.created);
  for (const { entry, struck } of await journal.entries(arrivals.map(({ id }) => id))) {
    if (struck) mark(journal, entry, false);
  }
  await dropUnusedStarters(journal, ({ id }) => standingIds.has(id));
}

/** Nor may the game un-create a character whom a solo log has played since, or who is about to take a seat. */
async function keepPlayed(
  journal: Journal,
  party: readonly Thing<'character'>[],
  { invite, choice }: Joining,
): Promise<void> {
  const known = new Set(invite.entries.map(({ id }) => id));
  for (const { id, origin } of party) {
    const arrival = await journal.entry(origin);
    if (!arrival?.struck) continue;
    const play = await journal.dependents(arrival.entry);
    const hasPlayed = play.some(({ entry, struck }) => !struck && !isMarker(entry) && !known.has(entry.id));
    if (hasPlayed || ('character' in choice && choice.character === id)) mark(journal, arrival.entry, false);
  }
}

/** Joins a game as a new campaign, or as a solo one that brings its log. Returns the campaign under the game's name. */
export async function joinGame(
  tables: Tables,
  into: Campaign,
  { invite, choice }: Joining,
  surroundings: Surroundings,
  progress?: Progress,
): Promise<Campaign> {
  if (!isInvite(invite)) throw new Refusal('That code holds only the latest play. Ask for the invite.');
  if (await campaignOfGame(tables, invite.game.id)) throw new Refusal('This phone is in that game already.');
  const campaign = { ...into, name: invite.game.name };
  await saveCampaign(tables, campaign);
  const { claims, party } = await perform(tables, campaign, surroundings, async (journal) => {
    if (journal.membership.game) throw new Refusal('That campaign is part of another game.');
    const heard = heardFrom({}, invite, surroundings.now());
    await journal.amendMembership({ game: invite.game.id, lastRead: headsOf(invite), heard });
    return { claims: await soloClaims(journal), party: await journal.list('character') };
  });
  await addEntries(tables, campaign, invite.entries, progress);
  await perform(tables, campaign, surroundings, async (journal) => {
    await keepPlayed(journal, party, { invite, choice });
    await takeSeat(journal, choice, claims);
    await deferToGame(journal, invite);
  });
  return campaign;
}
