import { batch } from '@preact/signals';
import type { Entry } from '../../log/entry';
import { type Buzz, vibrate } from '../../platform/haptics';
import { requestPersistence } from '../../platform/persistence';
import { type Action, onlyOnce } from '../../storage/journal';
import { refreshCampaigns } from '../database';
import { notice, notify, runTask } from '../notices';
import { backupRecord, setting } from '../settings';
import { storedCampaigns } from '../store';
import { isGm, seating } from '../view';
import { commitWithDice } from './commit';
import { putKeypadAway } from './real-dice';

let persistenceAsked = false;

/** Notes that something was stored that no backup holds yet. */
export function noteStored(): void {
  backupRecord.value = { ...backupRecord.value, actionsSince: (backupRecord.value?.actionsSince ?? 0) + 1 };
  if (!persistenceAsked) void requestPersistence();
  persistenceAsked = true;
}

/** Commits an action, and only then lets `onSaved` show it. A failure is explained on screen. */
export function act<Result>(action: Action<Result>, onSaved?: (result: Result) => void): Promise<void> {
  const once = onlyOnce(async (journal) => ({ result: await action(journal), revealed: journal.reveals }));
  function show({ result, revealed }: { result: Result; revealed: Entry[] }): void {
    const earlierNotice = notice.value;
    putKeypadAway();
    // The first action stores its campaign too.
    if (storedCampaigns.value.length === 0) void refreshCampaigns();
    noteStored();
    onSaved?.(result);
    if (revealed.length === 0 || !seating().game || !isGm()) return;
    const ids = revealed.flatMap(({ kind, data }) => (kind === 'carcass' || kind === 'route' ? data.id : []));
    const said = notice.value === earlierNotice ? undefined : notice.value;
    notify({ text: 'Revealed.', ...said, offersCode: true, revealed: ids, waits: true });
  }
  return runTask(() => commitWithDice(once, (saved) => batch(() => show(saved))).finally(putKeypadAway));
}

export function buzz(pattern: Buzz): void {
  if (setting('haptics')) vibrate(pattern);
}
