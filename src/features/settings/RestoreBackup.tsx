import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Backup, parseBackup } from '../../exchange/backup';
import { canSee } from '../../log/gate';
import { isListed } from '../../log/marks';
import { plural } from '../../log/text';
import { requestPersistence } from '../../platform/persistence';
import { sum } from '../../rules/arithmetic';
import { go } from '../../state/navigation';
import { notify } from '../../state/notices';
import { type Report, useLongTask } from '../../state/progress';
import { adoptSettings } from '../../state/settings';
import { campaign, campaigns, changeCampaigns, database } from '../../state/store';
import { viewer } from '../../state/view';
import { addEntries, newTo } from '../../storage/bulk';
import { Button } from '../../ui/Button';
import { Facts } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { TextImport } from '../../widgets/TextImport';

export function RestoreBackup(): VNode {
  const task = useLongTask();
  // The backup, cut down to what this phone lacks.
  const [pending, setPending] = useState<Backup>();

  async function preview(text: string, report: Report): Promise<void> {
    const backup = await parseBackup(text, (done, total) => report('Checking the backup', done, total));
    const lacking = await database.read((tables) =>
      Promise.all(
        backup.campaigns.map(async (each) => ({ ...each, entries: await newTo(tables, each.id, each.entries) })),
      ),
    );
    setPending({ ...backup, campaigns: lacking });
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
      const lastPlayed = ({ entries }: Backup['campaigns'][number]): number => entries.at(-1)?.at ?? 0;
      const [latest] = pending.campaigns.toSorted((first, second) => lastPlayed(second) - lastPlayed(first));
      campaign.value = campaigns.value.find(({ id }) => id === latest?.id) ?? campaign.value;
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
          const count = entries.filter((entry) => isListed(entry) && canSee(viewer(), entry)).length;
          const isNew = !campaigns.value.some((known) => known.id === id);
          return [
            `${name}${isNew ? ' (new campaign)' : ''}`,
            entries.length === 0 && !isNew ? 'nothing new' : plural(count, 'entry', 'entries'),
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
