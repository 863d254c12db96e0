import type { BackedUpCampaign, CampaignHead } from '../exchange/backup';
import { readHeads } from '../storage/authors';
import { addPieces } from '../storage/bulk';
import { campaignOfGame, ensureMembership, readMembership, saveMembership } from '../storage/membership';
import type { Campaign, Progress, Tables } from '../storage/schema';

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
