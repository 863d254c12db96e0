import { plural } from '../log/text';
import { takeBack } from '../storage/bulk';
import type { Merge } from '../storage/schema';
import { notify, runTask } from './notices';
import { changeCampaigns } from './store';

export function takeMergeBack(campaign: string, merge: Merge): Promise<void> {
  return runTask(async () => {
    const stayed = await changeCampaigns((tables) => takeBack(tables, campaign, merge));
    notify({
      text: `Taken back.${stayed ? ` ${plural(stayed, 'entry', 'entries')} stayed, since later entries need them.` : ''}`,
    });
  });
}
