import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Backup, parseBackup } from '../../exchange/backup';
import type { Entry } from '../../log/entry';
import { canSee } from '../../log/gate';
import { isListed } from '../../log/marks';
import { plural } from '../../log/text';
import { requestPersistence } from '../../platform/persistence';
import { sum } from '../../rules/arithmetic';
import { go } from '../../state/navigation';
import { notify } from '../../state/notices';
import { type Report, useLongTask } from '../../state/progress';
import { adoptSettings } from '../../state/settings';
import { campaign, campaigns, changeCampaigns, database, lostLog } from '../../state/store';
import { viewer } from '../../state/view';
import { addEntries, newTo } from '../../storage/bulk';
import { Button } from '../../ui/Button';
import { Facts } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { TextImport } from '../../widgets/TextImport';

function lastPlayed({ entries }: Backup['campaigns'][number]): number {
  return entries.findLast(isListed)?.at ?? 0;
}

/** Player view is told that there are secrets, as the file's name says too, but not how many. */
function additionsInWords(entries: readonly Entry[]): string {
  const count = entries.filter((entry) => isListed(entry) && canSee(viewer(), entry)).length;
  const counted = plural(count, 'entry', 'entries');
  if (entries.every((entry) => canSee(viewer(), entry))) return counted;
  return `${count > 0 ? `${counted}, and ` : ''}GM secrets, which show in GM view`;
}

export function RestoreBackup(): VNode {
  const task = useLongTask();
  // The backup, cut down to what this phone lacks.
  const [pending, setPending] = useState<Backup & { latest?: string }>();

  async function preview(text: string, report: Report): Promise<void> {
    const backup = await parseBackup(text, (done, total) => report('Checking the backup', done, total));
    const lacking = await database.read((tables) =>
      Promise.all(
        backup.campaigns.map(async (each) => ({ ...each, entries: await newTo(tables, each.id, each.entries) })),
      ),
    );
    const [latest] = backup.campaigns.toSorted((first, second) => lastPlayed(second) - lastPlayed(first));
    setPending({ ...backup, campaigns: lacking, latest: latest?.id });
  }

  if (!pending) {
    return (
      <>
        <TextImport kind="backup" task={task} onText={preview} />
        <Progress task={task} />
      </>
    );
  }

  const { part, parts } = pending;
  const restore = (): Promise<void> =>
    task.run(async (report) => {
      const total = sum(pending.campaigns.map(({ entries }) => entries.length));
      await report('Restoring', 0, total);
      await changeCampaigns(async (tables) => {
        let before = 0;
        for (const { entries, ...head } of pending.campaigns) {
          await addEntries(tables, head, entries, (done) => void report('Restoring', before + done, total));
          before += entries.length;
        }
      });
      adoptSettings(pending.settings);
      void requestPersistence();
      setPending(undefined);
      campaign.value = campaigns.value.find(({ id }) => id === pending.latest) ?? campaign.value;
      lostLog.value = undefined;
      if (part >= parts) go('log');
      notify({
        text:
          part < parts
            ? `Part ${part} restored. Now open part ${part + 1}.`
            : total > 0
              ? 'Restored.'
              : 'There was nothing to add.',
      });
    });

  return (
    <>
      <h3>This will add</h3>
      <Facts
        facts={pending.campaigns.map(({ id, name, entries }) => {
          const isNew = !campaigns.value.some((known) => known.id === id);
          return [
            `${name}${isNew ? ' (new campaign)' : ''}`,
            entries.length === 0 && !isNew ? 'nothing new' : additionsInWords(entries),
          ];
        })}
      />
      <p class="muted">
        Nothing on this phone is replaced or removed.
        {parts > 1 && ` This is part ${part} of ${parts}. Restore the parts in order.`}
      </p>
      <Progress task={task} />
      <div class="row even">
        <Button disabled={!!task.stage.value} onClick={() => setPending(undefined)}>
          Cancel
        </Button>
        <Button look="strong" onClick={restore}>
          Restore
        </Button>
      </div>
    </>
  );
}
