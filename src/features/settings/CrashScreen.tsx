import type { VNode } from 'preact';
import { NeedsReload } from '../../log/refusal';
import { database } from '../../state/database';
import { runTask } from '../../state/notices';
import { isDiskFull } from '../../storage/errors';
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

const CRASHED = {
  title: 'This screen crashed',
  cause: 'Something went wrong while drawing it. Your log has not been changed.',
  advice: 'Save whatever can still be read, then reload.',
};

const WILL_NOT_OPEN = {
  ...CRASHED,
  title: 'The log will not open',
  cause:
    'The browser would not open Bismuth’s database, so nothing can be saved for now. Private browsing, blocked site data or a full disk can cause this.',
};

const NO_ROOM = {
  title: 'Free some space',
  cause: 'This phone is too full for Bismuth to bring your log up to date. Nothing has been lost.',
  advice:
    'Save a backup. Then delete a video or an app that you can spare, and reload. Do not clear the browser’s data: your log is in it.',
};

export function CrashScreen({ error, inStorage }: { error: unknown; inStorage: boolean }): VNode {
  const isFull = inStorage && isDiskFull(error);
  const { title, cause, advice } = isFull ? NO_ROOM : inStorage ? WILL_NOT_OPEN : CRASHED;
  return (
    <Screen title={title}>
      <Callout tone="bad">
        <p role="alert">{cause}</p>
        {!isFull && <p class="muted">{error instanceof NeedsReload ? error.message : String(error)}</p>}
      </Callout>
      <p>{advice}</p>
      <SaveBackup />
      <Button onClick={() => location.reload()}>Reload</Button>
      {!inStorage && <Button onClick={rebuildAndReload}>Rebuild packs, machines and routes from the log</Button>}
    </Screen>
  );
}
