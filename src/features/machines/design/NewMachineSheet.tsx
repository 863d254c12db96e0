import type { Signal } from '@preact/signals';
import { Dices, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { createMachine, designOf, readMachineList, rollMachine } from '../../../actions/machines/machines';
import { BLANK_CARD } from '../../../log/folds/machines';
import { formatDice } from '../../../rules/dice/dice';
import { blueprintFor } from '../../../rules/machines/stock-machines';
import { formatRange } from '../../../rules/tables/table';
import { type Draft, draft, lastChoice } from '../../../state/choices/drafts';
import { go, sheet } from '../../../state/navigation';
import { notify } from '../../../state/notices';
import { useQuery } from '../../../state/reading/query';
import { isGm } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { Button } from '../../../ui/Button';
import { Chip } from '../../../ui/Chip';
import { Item } from '../../../ui/Item';
import { MachinePicture } from '../../../ui/pictures/MachinePicture';
import { Sheet } from '../../../widgets/Sheet';
import { mayLeaveToGm } from '../running/calling';

/** What the GM makes starts out of sight. A player who leaves one machine to a paper GM will leave the next too. */
export function whoKnows(): { hidden: boolean; gmRuns: boolean } {
  return { hidden: hiding().value.hidden, gmRuns: mayLeaveToGm() && !!leftToGm().value };
}

function hiding(): Draft<{ hidden: boolean }> {
  return draft('hiding', { hidden: isGm() });
}

function leftToGm(): Signal<boolean | undefined> {
  return lastChoice('phone', 'gmRuns');
}

export function WhoKnowsChip({ isOperable = true }: { isOperable?: boolean }): VNode | null {
  if (isGm()) return <Chip {...hiding().bind('hidden')}>Keep it hidden for now</Chip>;
  if (!mayLeaveToGm() || !isOperable) return null;
  return (
    <Chip value={!!leftToGm().value} onChange={(gmRuns) => (leftToGm().value = gmRuns)}>
      The GM runs this one
    </Chip>
  );
}

export function openMachine(id: string): void {
  go(`machine/${id}`);
}

export function NewMachineSheet(): VNode | null {
  const list = useQuery(readMachineList);
  if (!list) return null;
  const { die, rows } = list;
  const { hidden, gmRuns } = whoKnows();
  function found({ id, total }: { id: string; total: number }): void {
    openMachine(id);
    notify({ text: `The ${formatDice(die)} shows ${total}.` });
  }
  const actions = (
    <>
      <Button icon={Pencil} onClick={() => sheet('design').open('machine')}>
        By hand
      </Button>
      <Button look="strong" icon={Dices} onClick={() => act((journal) => rollMachine(journal, hidden, gmRuns), found)}>
        Roll the {formatDice(die)}
      </Button>
    </>
  );
  return (
    <Sheet handle={sheet('new-machine')} title="New machine" actions={actions}>
      <WhoKnowsChip />
      {rows.length === 0 && (
        <p class="muted">The GM has their own list of machines. Roll on it, or make one by hand.</p>
      )}
      <ul>
        {rows.map((row) => {
          const blueprint = blueprintFor(row.text);
          return (
            <Item
              key={row.low}
              picture={<MachinePicture decorative machine={{ ...BLANK_CARD, ...blueprint }} />}
              title={`${formatRange(row)}. ${blueprint.name}`}
              detail={blueprint.purpose}
              onOpen={() =>
                act((journal) => createMachine(journal, { ...designOf(blueprint), hidden, gmRuns }), openMachine)
              }
            />
          );
        })}
      </ul>
    </Sheet>
  );
}
