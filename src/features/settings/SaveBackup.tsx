import { Eye, HardDriveDownload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BackupWriter } from '../../exchange/backup';
import { plural } from '../../log/text';
import { canDownload, canShare, download, fileName } from '../../platform/files';
import { useLongTask } from '../../state/progress';
import { backupRecord, chosenSettings } from '../../state/settings';
import { database } from '../../state/store';
import { isGm, setGm } from '../../state/view';
import { listCampaigns } from '../../storage/campaign-list';
import { Reader } from '../../storage/reader';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { SaveFile } from '../../widgets/SaveFile';

function recordBackup(): void {
  backupRecord.value = { at: Date.now(), actionsSince: 0 };
}

export function SaveBackup(): VNode {
  const task = useLongTask();
  const [made, setMade] = useState<{ files: File[]; secret: boolean }>();

  const make = (): Promise<void> =>
    task.run(async (report) => {
      await report('Gathering the log');
      const writer = await database.read(async (tables) => {
        const writing = new BackupWriter();
        for (const each of await listCampaigns(tables)) {
          writing.startCampaign(each);
          await new Reader(tables, each.id, 'gm').eachBatch((batch) => {
            writing.add(batch.map(({ written }) => written));
            // In player view a running count would tell how much is secret.
            if (isGm()) void report(`Gathered ${plural(writing.entries, 'entry', 'entries')}`);
          });
        }
        return writing;
      });
      const secret = writer.holdsGmSecrets;
      const files = writer.finish(chosenSettings.value ?? {}, new Date()).map((blob, index, all) => {
        const title = `bismuth backup${secret ? ' with GM secrets' : ''}${all.length > 1 ? ` part ${index + 1} of ${all.length}` : ''}`;
        // Chrome's share sheet takes plain text, but not JSON.
        return new File([blob], fileName(title, 'txt'), { type: 'text/plain' });
      });
      setMade({ files, secret });
      const [only, second] = files;
      if (!only || second || canShare(files) || !canDownload() || (secret && !isGm())) return;
      download(only);
      recordBackup();
    });

  function switchAndMake(): Promise<void> {
    setGm(true);
    return make();
  }

  if (made?.secret && !isGm()) {
    return (
      <Callout tone="gold">
        <p>This phone holds GM secrets, and a backup includes them. The GM should do this, in GM view.</p>
        <Button icon={Eye} onClick={switchAndMake}>
          Switch to GM view and back up
        </Button>
      </Callout>
    );
  }
  return (
    <>
      <Button look="strong" icon={HardDriveDownload} onClick={make}>
        Save a backup
      </Button>
      <Progress task={task} />
      {made && (
        <Callout tone={made.secret ? 'gold' : 'good'}>
          <p role="status">
            The backup is ready{made.files.length > 1 && `, in ${made.files.length} files. Keep them all`}.
            {made.secret && ' It holds GM secrets, so keep it from the players.'}
          </p>
          {made.files.map((file, index) => (
            <div key={file.name} class="row even">
              <SaveFile
                file={file}
                label={made.files.length > 1 ? `Save part ${index + 1}` : 'Save the file'}
                onSaved={index === made.files.length - 1 ? recordBackup : undefined}
              />
            </div>
          ))}
        </Callout>
      )}
    </>
  );
}
