import { withShortNames } from '../log/clipping';
import { present } from '../log/text';
import { listCampaigns } from '../storage/campaign-list';
import { openDatabase } from '../storage/database';
import type { Campaign, Tables } from '../storage/schema';
import { backupRecord } from './settings';
import {
  blankCampaign,
  blankId,
  campaign,
  campaignId,
  isBlank,
  lostLog,
  openedBefore,
  rebuilt,
  revision,
  storedCampaigns,
  storeFailure,
} from './store';

/** A campaign that is missing at the start, or from a database that had to be made anew, was not deleted on purpose. */
let mayBeLost = true;

const otherTabs = new BroadcastChannel('bismuth');

export const database = openDatabase(undefined, {
  onRebuilding: (done, total) => {
    rebuilt.value = done < total ? done / total : undefined;
  },
  onCreated: () => {
    mayBeLost = true;
    void refreshCampaigns();
  },
  onChanged: () => {
    revision.value++;
    otherTabs.postMessage('changed');
  },
});

/** What to open when nothing is stored. A lost campaign's id is never used again, or new play would outrank its backup. */
function whenEmpty(): Campaign {
  if (isBlank(campaign.value)) return campaign.value;
  const wasPlayed = blankId.value !== undefined || !!backupRecord.value;
  if (mayBeLost && wasPlayed) lostLog.value = campaign.value.name;
  return blankCampaign();
}

async function readCampaigns(): Promise<void> {
  const found = withShortNames(await database.read(listCampaigns));
  storedCampaigns.value = found;
  const [familiar] = present((openedBefore.value ?? []).map((id) => found.find((other) => other.id === id)));
  const open = familiar ?? found.at(-1) ?? whenEmpty();
  if (found.length > 0) blankId.value = '';
  mayBeLost = false;
  if (open.id !== campaignId.value || open.name !== campaign.value.name) campaign.value = open;
}

export function refreshCampaigns(): Promise<void> {
  return readCampaigns().catch((error) => {
    rebuilt.value = undefined;
    storeFailure.value = error;
  });
}

function catchUp(): void {
  revision.value++;
  void refreshCampaigns();
}

otherTabs.onmessage = catchUp;
// A frozen tab hears no broadcasts, and only some browsers say that it has thawed.
for (const event of ['resume', 'visibilitychange'])
  document.addEventListener(event, () => document.hidden || catchUp());

/** Settles once the open campaign has been checked against those that are stored. */
export const campaignsKnown: Promise<void> = refreshCampaigns();

/** A write that may add, rename or remove campaigns. */
export async function changeCampaigns<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result> {
  const result = await database.write(work);
  await refreshCampaigns();
  return result;
}
