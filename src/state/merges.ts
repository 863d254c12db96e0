import { plural } from '../log/text';
import { takeBack } from '../storage/merges';
import type { Merge } from '../storage/schema';
import { changeCampaigns } from './database';
import { notify, runTask } from './notices';
import { campaign, campaigns } from './store';

export function takeMergeBack(campaignId: string, merge: Merge): Promise<void> {
  return runTask(async () => {
    const stayed = await changeCampaigns((tables) => takeBack(tables, campaignId, merge));
    // The share may have gone into the wrong campaign, and opened it.
    campaign.value = campaigns.value.find(({ id }) => id === merge.openBefore) ?? campaign.value;
    const why = 'since a later share brought them too or later entries need them';
    notify({ text: `Taken back.${stayed ? ` ${plural(stayed, 'entry', 'entries')} stayed, ${why}.` : ''}` });
  });
}
