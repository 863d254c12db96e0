import { go } from '../../../state/navigation';
import { refreshSeating } from '../../../state/reading/upkeep';
import { campaign } from '../../../state/store';
import { seating, setGm } from '../../../state/view';
import { noteStored } from '../../../state/writing/act';
import type { Campaign } from '../../../storage/schema';

/** Opens a game that has just been started or joined, once its seat is known. */
export async function openGame(game: Campaign, route: string): Promise<void> {
  await refreshSeating(game.id);
  noteStored();
  campaign.value = game;
  // Or it would come back on unasked, in another campaign.
  if (!seating().mayGm) setGm(false);
  go(route);
}
