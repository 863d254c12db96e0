import { BackupWriter } from '../../exchange/backup';
import { fileName } from '../../exchange/file-name';
import { database } from '../../state/database';
import type { Report } from '../../state/progress';
import { readThrough } from '../../state/reading/read-through';
import { chosenSettings } from '../../state/settings';
import { listCampaigns } from '../../storage/campaign-list';
// biome-ignore lint/style/noRestrictedImports: a backup holds the secrets, and SaveBackup asks whose they are
import { AS_GM } from '../../storage/reading/clearance';
import { readPageAsWritten } from '../../storage/reading/pages';
import { headOf } from '../../sync/restore';

export interface MadeBackup {
  files: File[];
  secret: boolean;
}

export async function makeBackup(report: Report): Promise<MadeBackup> {
  await report('Gathering the log');
  const writer = await database.readAsFound(async (tables) => {
    const writing = new BackupWriter();
    const campaigns = await listCampaigns(tables);
    for (const [index, each] of campaigns.entries()) {
      writing.startCampaign(await headOf(tables, each));
      await readThrough(
        (span) => readPageAsWritten({ tables, campaign: each.id, viewer: AS_GM }, span),
        (batch) => writing.add(batch.map(({ written }) => written)),
        (day, share) => report(`Gathered ${each.name} up to ${day}`, index + share, campaigns.length),
      );
    }
    return writing;
  });
  const secret = writer.holdsGmSecrets;
  const files = writer.finish(chosenSettings.value ?? {}, new Date()).map((blob, index, all) => {
    const part = all.length > 1 ? ` part ${index + 1} of ${all.length}` : '';
    const title = `bismuth backup${secret ? ' with GM secrets' : ''}${part}`;
    // Chrome's share sheet takes plain text, but not JSON.
    return new File([blob], fileName(title, 'txt'), { type: 'text/plain' });
  });
  return { files, secret };
}
