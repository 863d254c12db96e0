import { exampleSteps } from '../../actions/example';
import { readNotes } from '../../exchange/prep/read';
import { SAMPLE_NOTES } from '../../exchange/prep/sample';
import { changeCampaigns } from '../../state/database';
import { go } from '../../state/navigation';
import { runTask } from '../../state/notices';
import { campaign, newCampaign } from '../../state/store';
import { APP_SURROUNDINGS } from '../../state/writing/commit';
import { ensureCampaign, listCampaigns } from '../../storage/campaign-list';
import { perform } from '../../storage/journal';

const NAME = 'Example: the Sump';

export function openExample(): Promise<void> {
  return runTask(async () => {
    const reading = readNotes(SAMPLE_NOTES);
    const example = await changeCampaigns(async (tables) => {
      await ensureCampaign(tables, campaign.value);
      const known = (await listCampaigns(tables)).find(({ name }) => name === NAME);
      if (known) return known;
      const made = newCampaign(NAME);
      for (const { action, faces, view = 'player' } of exampleSteps(made.id, reading.ok ? reading.levels : [])) {
        await perform(
          tables,
          made,
          { ...APP_SURROUNDINGS, view, dice: (request) => faces?.[request.purpose] ?? APP_SURROUNDINGS.dice(request) },
          action,
        );
      }
      return made;
    });
    campaign.value = example;
    go('log');
  });
}
