import { computed, signal } from '@preact/signals';
import { randomDigits } from '../platform/random';
import { remembered } from '../platform/remembered';
import type { Campaign } from '../storage/schema';

// What the app knows before the database is open. `state/database.ts` keeps it true.

/** From 0 to 1, while an update has the cache folded afresh. */
export const rebuilt = signal<number | undefined>(undefined);

/** Goes up whenever this tab or another has stored something. */
export const revision = signal(0);

/** Set when the database cannot be read at all. */
export const storeFailure = signal<unknown>(undefined);

export function newCampaign(name: string): Campaign {
  return { id: randomDigits(12), name, createdAt: Date.now() };
}

/** The id of the campaign on offer before anything is stored in it, and otherwise empty. */
export const blankId = remembered<string>('phone', 'blank');

/** The name of a campaign that vanished with the database, until the news is dismissed or a backup restored. */
export const lostLog = remembered<string>('phone', 'lost');

/** Campaign ids, the one opened last first. */
export const openedBefore = remembered<string[]>('phone', 'opened');

export const BLANK_NAME = 'My campaign';

export function blankCampaign(): Campaign {
  const blank = newCampaign(BLANK_NAME);
  blankId.value = blank.id;
  return blank;
}

export function isBlank({ id }: Campaign): boolean {
  return id === blankId.value;
}

const lastOpened = remembered<Campaign>('phone', 'campaign');
export const storedCampaigns = signal<Campaign[]>([]);

export const campaign = signal<Campaign>(lastOpened.value ?? blankCampaign());
export const campaignId = computed(() => campaign.value.id);

/** The first campaign is listed before anything is stored in it. */
export const campaigns = computed(() => (storedCampaigns.value.length > 0 ? storedCampaigns.value : [campaign.value]));

campaign.subscribe((opened) => {
  lastOpened.value = opened;
  openedBefore.value = [...new Set([opened.id, ...(openedBefore.peek() ?? [])])];
});
