import { Eye, HardDriveDownload } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { canDownload, canShare, download } from '../../platform/files';
import { useLongTask } from '../../state/progress';
import { backupRecord } from '../../state/settings';
import { isGm, seating, setGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { SaveFile } from '../../widgets/SaveFile';
import { type MadeBackup, makeBackup } from './make-backup';
import { SaveParts } from './SaveParts';

/** The file of a backup that has only one. */
function soleFile({ files }: MadeBackup): File | undefined {
  return files.length === 1 ? files[0] : undefined;
}

export function SaveBackup(): VNode {
  const task = useLongTask();
  const [made, setMade] = useState<MadeBackup>();
  const [saved, setSaved] = useState(false);

  function recordBackup(): void {
    backupRecord.value = { at: Date.now(), actionsSince: 0 };
    setSaved(true);
  }

  // A player's seat has no GM view, though the phone may hold another campaign's secrets.
  const vouched = useRef(false);
  const mayHoldSecrets = (): boolean => isGm() || vouched.current;

  const make = (): Promise<void> =>
    task.run(async (report) => {
      setMade(undefined);
      setSaved(false);
      const backup = await makeBackup(report);
      setMade(backup);
      const file = soleFile(backup);
      // Where a download is the only way, there is nothing to ask.
      if (!file || canShare([file]) || !canDownload() || (backup.secret && !mayHoldSecrets())) return;
      download(file);
      recordBackup();
    });

  function switchAndMake(): Promise<void> {
    if (seating().mayGm) setGm(true);
    else vouched.current = true;
    return make();
  }

  if (made?.secret && !mayHoldSecrets()) {
    return (
      <Callout tone="gold">
        <p>
          This phone holds GM secrets, and a backup includes them. The GM should do this
          {seating().mayGm && ', in GM view'}.
        </p>
        <Button icon={Eye} onClick={switchAndMake}>
          {seating().mayGm ? 'Switch to GM view and back up' : 'They are mine: back up'}
        </Button>
      </Callout>
    );
  }
  const file = made && soleFile(made);
  return (
    <>
      <Button look={made ? undefined : 'strong'} icon={HardDriveDownload} onClick={make}>
        Save a backup
      </Button>
      <Progress task={task} />
      {made && (
        <Callout tone={made.secret ? 'gold' : 'good'}>
          <p role="status">
            The backup is {saved ? 'saved' : 'ready, but not saved yet'}.
            {!file && ` It comes in ${made.files.length} parts. Keep them all.`}
            {made.secret && ' It holds GM secrets, so keep it from the players.'}
          </p>
          {file ? (
            <div class="row even">
              <SaveFile file={file} label="Save the file" onSaved={recordBackup} />
            </div>
          ) : (
            <SaveParts files={made.files} onSaved={recordBackup} />
          )}
        </Callout>
      )}
    </>
  );
}
