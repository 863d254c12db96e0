import type { VNode } from 'preact';
import { readParty } from '../../actions/party';
import { type Job, repair } from '../../actions/repairs';
import type { Entry } from '../../log/entry';
import type { Named } from '../../log/schemas/fields';
import { packOf } from '../../log/stacks';
import { act } from '../../state/act';
import { activeMember } from '../../state/character';
import { draft } from '../../state/drafts';
import type { SheetHandle } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Field, Select } from '../../ui/Field';
import { Stepper } from '../../ui/Stepper';
import { CharacterPicker } from '../characters/CharacterPicker';
import { Sheet } from '../Sheet';

const TITLES: Record<Job['job'], string> = { health: 'Repair', supply: 'Rebuild the supply of', component: 'Fix' };
const MOST_OFFERED = 50;

interface RepairSheetProps {
  handle: SheetHandle;
  job: Job['job'];
  target: Named;
  onDone: (entry: Entry<'repair'>) => void;
}

export function RepairSheet({ handle, job, target, onDone }: RepairSheetProps): VNode | null {
  const party = useQuery(readParty);
  const who = party && activeMember(party).id;
  const pack = useQuery(
    async (reader) => (who ? packOf(await reader.shelf('haul', who, MOST_OFFERED), who) : []),
    [who],
  );
  const form = draft(`repair.${target.id}`, { haul: '', slots: 1, supplies: '' });
  if (!party || !who) return null;

  const usable = (pack ?? [])
    .filter(({ major }) => !major)
    .map(({ name, count, lots }) => ({ id: lots[0]?.haul.id ?? '', name, count }));
  const carried = usable.find(({ id }) => id === form.value.haul)?.count ?? 0;
  const slots = Math.min(form.value.slots, carried);
  const salvage = slots > 0 ? { haul: form.value.haul, slots } : undefined;
  const finish = (passed: boolean): Promise<void> =>
    act(
      (journal) =>
        repair(journal, { who, job, target: target.id, passed, salvage, supplies: form.value.supplies.trim() }),
      (entry) => {
        form.clear();
        handle.close();
        onDone(entry);
      },
    );

  const actions = (
    <>
      <Button onClick={() => finish(false)}>Check failed</Button>
      <Button look="strong" onClick={() => finish(true)}>
        Check passed
      </Button>
    </>
  );
  return (
    <Sheet handle={handle} title={`${TITLES[job]} ${target.name}`} form={form} actions={actions}>
      <p class="muted">
        A job for a skilled engineer. Make your game’s own check. The d12 hours and the supplies go either way.
      </p>
      <CharacterPicker party={party} label="Engineer" />
      {usable.length > 0 && (
        <Select
          label="Supplies from their pack"
          options={[['', 'None'], ...usable.map(({ id, name, count }) => [id, `${name} (${count})`] as const)]}
          value={carried > 0 ? form.value.haul : ''}
          onChange={(haul) => form.set({ haul })}
        />
      )}
      {carried > 0 && (
        <Stepper label="Slots used" least={1} most={carried} value={slots} onChange={form.bind('slots').onChange} />
      )}
      <Field label="Other supplies" placeholder="optional" {...form.bind('supplies')} />
    </Sheet>
  );
}
