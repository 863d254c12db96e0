import { computed, signal } from '@preact/signals';
import { randomDigits } from '../platform/random';
import { remembered } from '../platform/remembered';
import { listCampaigns } from '../storage/campaign-list';
import { openDatabase } from '../storage/database';
import type { Campaign, Tables } from '../storage/schema';

export const database = openDatabase();

/** Goes up whenever this tab or another has stored something. */
export const revision = signal(0);

/** Set when the database cannot be read at all. */
export const storeFailure = signal<unknown>(undefined);

export function newCampaign(name: string): Campaign {
  return { id: randomDigits(12), name, createdAt: Date.now() };
}

const blankCampaign = (): Campaign => newCampaign('My campaign');
const lastOpened = remembered<Campaign>('phone', 'campaign');
const stored = signal<Campaign[]>([]);

export const campaign = signal<Campaign>(lastOpened.value ?? blankCampaign());
export const campaignId = computed(() => campaign.value.id);

/** The first campaign is listed before anything is stored in it. */
export const campaigns = computed(() => (stored.value.length > 0 ? stored.value : [campaign.value]));

campaign.subscribe((opened) => {
  lastOpened.value = opened;
});

async function refreshCampaigns(): Promise<void> {
  const found = await database.read(listCampaigns);
  const wasStored = stored.value.some(({ id }) => id === campaignId.value);
  stored.value = found;
  const open =
    found.find(({ id }) => id === campaignId.value) ?? found.at(-1) ?? (wasStored ? blankCampaign() : campaign.value);
  if (open.id !== campaignId.value || open.name !== campaign.value.name) campaign.value = open;
}

function refresh(): Promise<void> {
  return refreshCampaigns().catch((error) => {
    storeFailure.value = error;
  });
}

const otherTabs = new BroadcastChannel('bismuth');

function catchUp(): void {
  revision.value++;
  void refresh();
}

otherTabs.onmessage = catchUp;
// A frozen tab hears no broadcasts.
document.addEventListener('resume', catchUp);

/** Settles once the open campaign has been checked against those that are stored. */
export const campaignsKnown: Promise<void> = refresh();

export function announceChange(): void {
  revision.value++;
  otherTabs.postMessage('changed');
  if (stored.value.length === 0) void refresh();
}

/** A write that may add, rename or remove campaigns. */
export async function changeCampaigns<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result> {
  const result = await database.write(work);
  await refresh();
  announceChange();
  return result;
}
