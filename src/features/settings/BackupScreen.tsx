import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dayInWords } from '../../log/dates';
import { isIphoneTab } from '../../platform/install';
import { requestPersistence, type StorageReport, storageReport } from '../../platform/persistence';
import { backupRecord } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Facts, Panel } from '../../ui/Panel';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { Screen } from '../../widgets/Screen';
import { RestoreBackup } from './RestoreBackup';
import { SaveBackup } from './SaveBackup';

function Storage(): VNode {
  const [report, setReport] = useState<StorageReport>();
  const look = (): Promise<void> => storageReport().then(setReport);
  useEffect(() => void look(), []);
  const last = backupRecord.value?.at;
  return (
    <Panel title="On this phone">
      <Facts
        facts={[
          ['Last backup', last ? dayInWords(last) : 'Never'],
          ['Persistent storage', report?.persistent ? 'Granted' : 'Not granted'],
          ['Space used', report?.bytesUsed === undefined ? 'Unknown' : `${(report.bytesUsed / 1e6).toFixed(1)} MB`],
        ]}
      />
      {report && !report.persistent && (
        <>
          <p class="muted">
            Unless storage is persistent, a browser short of space may clear this app’s data. Installing the app usually
            makes it so.
          </p>
          <Button onClick={() => requestPersistence().then(look)}>Ask again</Button>
        </>
      )}
    </Panel>
  );
}

export function BackupScreen(): VNode {
  return (
    <Screen title="Backup" back="more">
      {isIphoneTab() && <InstallOffer />}
      <div class="columns">
        <Panel title="Save">
          <p class="muted">A backup holds every campaign, with its secrets and tables, and your settings.</p>
          <SaveBackup />
        </Panel>
        <Panel title="Bring one back">
          <RestoreBackup />
        </Panel>
        <Storage />
      </div>
    </Screen>
  );
}
