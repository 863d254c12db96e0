import { effect, signal } from '@preact/signals';
import { GM_SEAT } from '../log/folds/game';
import { countUnconfirmed } from '../storage/membership';
import { Reader } from '../storage/reader';
import { campaignId, database, revision } from './store';
import { knownSeating } from './view';

/** A player's actions that no other phone has shown it holds, and when each seat's numbers were last known right. */
export const syncStatus = signal<{ unconfirmed?: number; heard?: Record<string, number> }>({});

export async function refreshSeating(campaign: string): Promise<void> {
  const [seating, status] = await database.read(async (tables) => {
    const reader = new Reader(tables, campaign, 'outsider');
    const membership = await reader.readMembership();
    if (!membership?.game) return [];
    const unconfirmed = membership.seat === GM_SEAT ? 0 : await countUnconfirmed(tables, membership);
    return [await reader.seating(), { unconfirmed, heard: membership.heard }];
  });
  const known = knownSeating(campaign);
  if (JSON.stringify(seating) !== JSON.stringify(known.peek())) known.value = seating;
  if (campaign !== campaignId.peek() || JSON.stringify(status ?? {}) === JSON.stringify(syncStatus.peek())) return;
  syncStatus.value = status ?? {};
}

effect(() => {
  void revision.value;
  // A database that cannot be read is reported by the screen that needs it.
  refreshSeating(campaignId.value).catch(() => undefined);
});
