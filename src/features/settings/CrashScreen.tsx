import type { VNode } from 'preact';
import { NeedsReload } from '../../log/refusal';
import { database } from '../../state/database';
import { runTask } from '../../state/notices';
import { rebuild } from '../../storage/things/rebuild';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { SaveBackup } from './SaveBackup';

function rebuildAndReload(): Promise<void> {
  return runTask(async () => {
    await database.write(rebuild);
    location.reload();
  });
}

export function CrashScreen({ error, inStorage }: { error: unknown; inStorage: boolean }): VNode {
  return (
    <Screen title={inStorage ? 'The log will not open' : 'This screen crashed'}>
      <Callout tone="bad">
        <p role="alert">
          {inStorage
            ? 'The browser would not open Bismuth’s database, so nothing can be saved for now. Private browsing, blocked site data or a full disk can cause this.'
            : 'Something went wrong while drawing it. Your log has not been changed.'}
        </p>
        <p class="muted">{error instanceof NeedsReload ? error.message : String(error)}</p>
      </Callout>
      <p>Save whatever can still be read, then reload.</p>
      <SaveBackup />
      <Button onClick={() => location.reload()}>Reload</Button>
      {!inStorage && <Button onClick={rebuildAndReload}>Rebuild packs, machines and routes from the log</Button>}
    </Screen>
  );
}
