import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../log/text';
import { requestPersistence } from '../../platform/persistence';
import { refreshCampaigns } from '../../state/database';
import { go } from '../../state/navigation';
import { notify } from '../../state/notices';
import { type Report, useLongTask } from '../../state/progress';
import { campaign, campaigns, lostLog } from '../../state/store';
import { isGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { FileButton } from '../../ui/forms/FileButton';
import { Facts } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { type Additions, checkParts, type Part, restoreParts, totalAdditions } from './restore-parts';

/** Player view is told that there are secrets, as the file's name says too, but not how many. */
function additionsInWords({ listed, secrets }: Additions): string {
  const count = isGm() ? listed.gm : listed.player;
  const counted = plural(count, 'entry', 'entries');
  if (isGm() || !secrets) return counted;
  return `${count > 0 ? `${counted}, and ` : ''}GM secrets, which show in GM view`;
}

function partsInWords(first: Part, last: Part): string {
  if (first.part === 1 && last.part === last.parts) return `All ${last.parts} parts are here.`;
  const these = first === last ? `This is part ${first.part}` : `These are parts ${first.part} to ${last.part}`;
  return `${these} of ${last.parts}. ${last.part < last.parts ? 'Choose all the parts together, or restore them in order.' : ''}`;
}

/** Takes a backup from files of any name, or from pasted text. */
function ChooseBackup({ onChosen }: { onChosen: (...files: File[]) => Promise<void> }): VNode {
  const [pasted, setPasted] = useState('');
  return (
    <>
      <FileButton label="Open a backup file" several onFile={onChosen} />
      <Field label="Or paste a backup" lines={2} value={pasted} onChange={setPasted} />
      {pasted && (
        <Button look="strong" onClick={() => onChosen(new File([pasted], 'Pasted text'))}>
          Read pasted text
        </Button>
      )}
    </>
  );
}

export function RestoreBackup(): VNode {
  const task = useLongTask();
  const [parts, setParts] = useState<Part[]>([]);
  /** Only while entries are being stored, after which it is too late. */
  const [storing, setStoring] = useState<AbortController>();
  const [first, last] = [parts[0], parts.at(-1)];

  if (!first || !last) {
    const preview = (...files: File[]): Promise<void> =>
      task.run(async (report) => setParts(await checkParts(files, report)));
    return (
      <>
        <ChooseBackup onChosen={preview} />
        <Progress task={task} />
      </>
    );
  }

  const additions = totalAdditions(parts);
  const isUnderWay = !!task.stage.value;

  async function store(report: Report): Promise<void> {
    const cancelling = new AbortController();
    setStoring(cancelling);
    await restoreParts(parts, report, cancelling.signal).finally(() => setStoring(undefined));
  }

  const restore = (): Promise<void> =>
    task.run(async (report) => {
      // Only at the end, since opening a restored campaign replaces this screen and its progress.
      await store(report).finally(refreshCampaigns);
      void requestPersistence();
      setParts([]);
      const [latest] = additions.toSorted((one, other) => other.lastPlayed - one.lastPlayed);
      campaign.value = campaigns.value.find(({ id }) => id === (latest?.game ?? latest)?.id) ?? campaign.value;
      lostLog.value = undefined;
      if (last.part < last.parts) {
        notify({ text: `Part ${last.part} restored. Now open part ${last.part + 1}.`, waits: true });
      } else {
        go('log');
        notify({ text: additions.some(({ all }) => all > 0) ? 'Restored.' : 'There was nothing to add.' });
      }
    });

  return (
    <>
      <h3>This will add</h3>
      <Facts
        facts={additions.map((each) => {
          const isNew = !campaigns.value.some((known) => known.id === each.id);
          return [
            `${each.name}${isNew ? ' (new campaign)' : ''}`,
            each.all === 0 && !isNew ? 'nothing new' : additionsInWords(each),
          ];
        })}
      />
      {additions.map(
        ({ id, name, game }) =>
          game && (
            <p key={id}>
              The prep in {name} also goes into your game, {game.name}.
            </p>
          ),
      )}
      <p class="muted">Nothing on this phone is replaced or removed. {last.parts > 1 && partsInWords(first, last)}</p>
      <Progress task={task} />
      <div class="row even">
        <Button disabled={isUnderWay && !storing} onClick={() => (storing ? storing.abort() : setParts([]))}>
          Cancel
        </Button>
        <Button look="strong" disabled={isUnderWay} onClick={restore}>
          Restore
        </Button>
      </div>
    </>
  );
}
