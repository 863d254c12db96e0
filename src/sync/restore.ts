import type { BackedUpCampaign, CampaignHead } from '../exchange/backup';
import { readHeads } from '../storage/authors';
import { addEntries, addPieces } from '../storage/bulk';
import { listCampaigns } from '../storage/campaign-list';
import {
  campaignOfGame,
  ensureMembership,
  gameMembership,
  readMembership,
  saveMembership,
} from '../storage/membership';
import { AS_GM } from '../storage/reading/clearance';
import { Reader } from '../storage/reading/reader';
import type { Campaign, Progress, Tables } from '../storage/schema';
import { partsOf } from './start';

/** A campaign as a backup gives it: with its game and seat, and never with its author. */
export async function headOf(tables: Tables, campaign: Campaign): Promise<CampaignHead> {
  const { game, seat } = (await readMembership(tables, campaign.id)) ?? {};
  return { ...campaign, game, seat };
}

/** The id under which this phone would keep a campaign from a backup. A game is matched by its own id. */
export async function restoredId(tables: Tables, { id, game }: CampaignHead): Promise<string> {
  if (!game) return id;
  const isAnotherGame = !!(await readMembership(tables, id))?.game;
  return (await campaignOfGame(tables, game)) ?? (isAnotherGame ? game : id);
}

/** Adds what is missing. The backup's seat is taken unless this phone already has one in that game. */
export async function restoreCampaign(
  tables: Tables,
  { pieces, ...head }: BackedUpCampaign,
  newAuthor: () => string,
  progress?: Progress,
): Promise<void> {
  const { game, seat, name, createdAt } = head;
  const id = await restoredId(tables, head);
  await addPieces(tables, { id, name, createdAt }, pieces, progress);
  const membership = await ensureMembership(tables, id, newAuthor);
  const seating = game && seat && !membership.game ? { game, seat, lastRead: await readHeads(tables, id) } : {};
  // Restored prep is older than what was last sealed, so all of it is looked at again.
  await saveMembership(tables, { ...membership, ...seating, sealedUpTo: undefined });
}

/**
 * The newest game here that was copied from a backup's solo campaign, unless the backup has that game too. It comes
 * from a laptop, say, where the prep has gone on.
 */
export async function gameCopiedFrom(
  tables: Tables,
  solo: CampaignHead,
  backedUp: readonly CampaignHead[],
): Promise<Campaign | undefined> {
  if (solo.game || (await readMembership(tables, solo.id))?.game) return undefined;
  for (const campaign of (await listCampaigns(tables)).reverse()) {
    const reader = new Reader(tables, campaign.id, 'outsider');
    const [{ game, seat }, claim] = await Promise.all([reader.seating(), reader.thing('claim', solo.id)]);
    if (claim && claim.seat === seat) return backedUp.some((head) => head.game === game) ? undefined : campaign;
  }
  return undefined;
}

/** Once a backup's campaigns are restored, takes their prep on into any games copied from them, as starting those did. */
export async function passOnPrep(tables: Tables, backedUp: readonly CampaignHead[]): Promise<void> {
  for (const solo of backedUp) {
    const game = await gameCopiedFrom(tables, solo, backedUp);
    if (!game) continue;
    const log = await new Reader(tables, solo.id, AS_GM).everything();
    const parts = partsOf(log);
    const prep = log.flatMap(({ written }) => (parts.get(written.id) === 'prep' ? written : []));
    await addEntries(tables, game, prep);
    await saveMembership(tables, { ...(await gameMembership(tables, game.id)), sealedUpTo: undefined });
  }
}
