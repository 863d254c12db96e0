import { noteStored } from '../../state/act';
import { go } from '../../state/navigation';
import { campaign } from '../../state/store';
import { refreshSeating } from '../../state/upkeep';
import { seating, setGm } from '../../state/view';
import type { Campaign } from '../../storage/schema';

/** Opens a game that has just been started or joined, once its seat is known. */
export async function openGame(game: Campaign, route: string): Promise<void> {
  await refreshSeating(game.id);
  noteStored();
  campaign.value = game;
  // Or it would come back on unasked, in another campaign.
  if (!seating().mayGm) setGm(false);
  go(route);
}
