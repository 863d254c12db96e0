import type { VNode } from 'preact';
import { type Job, repair } from '../../actions/machines/repairs';
import { readCarried } from '../../actions/party/carried';
import { readParty } from '../../actions/party/party';
import type { Entry } from '../../log/entry';
import type { Named } from '../../log/schemas/fields';
import { FULL_HEALTH } from '../../rules/machines/health';
import { midSentence } from '../../rules/names';
import { activeMember } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import type { SheetHandle } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { Select } from '../../ui/forms/Select';
import { Stepper } from '../../ui/forms/Stepper';
import { CharacterPicker } from '../characters/CharacterPicker';
import { Sheet } from '../Sheet';

const TITLES: Record<Job['job'], string> = { health: 'Repair', supply: 'Rebuild the supply of', component: 'Fix' };

interface RepairSheetProps {
  handle: SheetHandle;
  job: Job['job'];
  target: Named;
  onDone: (entry: Entry<'repair'>) => void;
}

export function RepairSheet({ handle, job, target, onDone }: RepairSheetProps): VNode | null {
  const party = useQuery(readParty);
  const who = party && activeMember(party).id;
  const usable = useQuery(async (reader) => (who ? readCarried(reader, who, 'goods') : []), [who]) ?? [];
  // Nothing comes back in player view, where a warning would give Health away.
  const works = useQuery((reader) => reader.thing('works', target.id), [target.id]);
  const form = draft(`repair.${target.id}`, { stack: '', slots: 1, supplies: '' });
  if (!party || !who) return null;

  const chosen = usable.find(({ key }) => key === form.value.stack);
  const slots = Math.min(form.value.slots, chosen?.count ?? 0);
  const salvage = chosen && { haul: chosen.haul, slots };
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
    <Sheet handle={handle} title={`${TITLES[job]} ${midSentence(target.name)}`} form={form} actions={actions}>
      {job === 'health' && works?.health === FULL_HEALTH && (
        <p class="tone-bad toned">
          GM only: it is at full Health. A repair would spend the hours and supplies for nothing.
        </p>
      )}
      <p class="muted">
        A job for a skilled engineer. Make your game’s own check. The d12 hours and the supplies go either way.
      </p>
      <CharacterPicker party={party} label="Engineer" />
      {usable.length > 0 && (
        <Select
          label="Supplies from their pack"
          options={[['', 'None'], ...usable.map(({ key, name, count }) => [key, `${name} (${count})`] as const)]}
          value={chosen?.key ?? ''}
          onChange={(stack) => form.set({ stack })}
        />
      )}
      {chosen && (
        <Stepper
          label="Slots used"
          least={1}
          most={chosen.count}
          value={slots}
          onChange={form.bind('slots').onChange}
        />
      )}
      <Field label="Other supplies" placeholder="optional" {...form.bind('supplies')} />
    </Sheet>
  );
}
