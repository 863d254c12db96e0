import type { Share } from '../../../exchange/share';
import { changeCampaigns } from '../../../state/database';
import { go } from '../../../state/navigation';
import { notify } from '../../../state/notices';
import type { Report } from '../../../state/progress';
import { campaign, campaigns, newCampaign } from '../../../state/store';
import { noteStored } from '../../../state/writing/act';
import { addEntries } from '../../../storage/bulk';

function unusedName(wanted: string): string {
  let name = wanted;
  for (let copy = 2; campaigns.value.some((other) => other.name === name); copy++) name = `${wanted} ${copy}`;
  return name;
}

/** A share holds whatever its sender picked. In a campaign of its own, it can undo or erase nothing of this phone's. */
export async function openShares(shares: readonly Share[], report: Report): Promise<void> {
  const opened = newCampaign(unusedName(shares[0]?.from.name || 'Shared log'));
  const entries = shares.flatMap((share) => share.entries);
  await changeCampaigns((tables) =>
    addEntries(tables, opened, entries, (done, total) => void report('Storing', done, total)),
  );
  campaign.value = opened;
  noteStored();
  go('log');
  notify({
    text: `Opened as a new campaign, ${opened.name}.`,
    action: { label: 'Campaigns', run: () => go('campaigns') },
  });
}
