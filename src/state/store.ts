import { computed, signal } from '@preact/signals';
import { withShortNames } from '../log/clipping';
import { present } from '../log/text';
import { randomDigits } from '../platform/random';
import { remembered } from '../platform/remembered';
import { listCampaigns } from '../storage/campaign-list';
import { openDatabase } from '../storage/database';
import type { Campaign, Tables } from '../storage/schema';
import { backupRecord } from './settings';

/** From 0 to 1, while an update has the cache folded afresh. */
export const rebuilt = signal<number | undefined>(undefined);

/** A campaign that is missing at the start, or from a database that had to be made anew, was not deleted on purpose. */
let mayBeLost = true;

export const database = openDatabase(undefined, {
  onRebuilding: (done, total) => {
    rebuilt.value = done < total ? done / total : undefined;
  },
  onCreated: () => {
    mayBeLost = true;
    void refresh();
  },
});

/** Goes up whenever this tab or another has stored something. */
export const revision = signal(0);

/** Set when the database cannot be read at all. */
export const storeFailure = signal<unknown>(undefined);

export function newCampaign(name: string): Campaign {
  return { id: randomDigits(12), name, createdAt: Date.now() };
}

/** The id of the campaign on offer before anything is stored in it, and otherwise empty. */
const blankId = remembered<string>('phone', 'blank');

/** The name of a campaign that vanished with the database, until the news is dismissed or a backup restored. */
export const lostLog = remembered<string>('phone', 'lost');

/** Campaign ids, the one opened last first. */
const openedBefore = remembered<string[]>('phone', 'opened');

export const BLANK_NAME = 'My campaign';

function blankCampaign(): Campaign {
  const blank = newCampaign(BLANK_NAME);
  blankId.value = blank.id;
  return blank;
}

export function isBlank({ id }: Campaign): boolean {
  return id === blankId.value;
}

const lastOpened = remembered<Campaign>('phone', 'campaign');
const stored = signal<Campaign[]>([]);

export const campaign = signal<Campaign>(lastOpened.value ?? blankCampaign());
export const campaignId = computed(() => campaign.value.id);

/** The first campaign is listed before anything is stored in it. */
export const campaigns = computed(() => (stored.value.length > 0 ? stored.value : [campaign.value]));

campaign.subscribe((opened) => {
  lastOpened.value = opened;
  openedBefore.value = [...new Set([opened.id, ...(openedBefore.peek() ?? [])])];
});

/** What to open when nothing is stored. A lost campaign's id is never used again, or new play would outrank its backup. */
function whenEmpty(): Campaign {
  if (isBlank(campaign.value)) return campaign.value;
  const wasPlayed = blankId.value !== undefined || !!backupRecord.value;
  if (mayBeLost && wasPlayed) lostLog.value = campaign.value.name;
  return blankCampaign();
}

async function refreshCampaigns(): Promise<void> {
  const found = withShortNames(await database.read(listCampaigns));
  stored.value = found;
  const [familiar] = present((openedBefore.value ?? []).map((id) => found.find((other) => other.id === id)));
  const open = familiar ?? found.at(-1) ?? whenEmpty();
  if (found.length > 0) blankId.value = '';
  mayBeLost = false;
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
