import { ArrowDown, ArrowUp } from 'lucide';
import type { VNode } from 'preact';
import { readRoomOf } from '../../../actions/prep/prep';
import { type Prepared, planLabel, readPrepared } from '../../../actions/prep/prepared';
import { editSpot, moveRoom, placeThing, removeFromPrep } from '../../../actions/prep/rooms';
import { isRoomNumber } from '../../../exchange/prep/outline/lines';
import { BLANK_SPOT } from '../../../log/folds/prep';
import type { Plan } from '../../../log/things/plans';
import type { Thing } from '../../../log/things/things';
import { levelName } from '../../../log/words/prep';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { notify } from '../../../state/notices';
import { useQuery } from '../../../state/reading/query';
import { act } from '../../../state/writing/act';
import type { Journal } from '../../../storage/journal';
import { Button } from '../../../ui/Button';
import { Field } from '../../../ui/forms/Field';
import { Select } from '../../../ui/forms/Select';
import { FormSheet } from '../../../widgets/FormSheet';
import { RemoveButton } from '../../../widgets/RemoveButton';
import { correctLevel } from '../levels/correct-level';
import { play } from '../place';
import { Kinds } from './Correcting';

const EDITORS = {
  carcass: 'Name, type and statblock',
  route: 'Length and hazards, on Climb',
  machine: 'Open the machine',
};

interface ThingFormProps {
  thing: Prepared;
  room?: Thing<'room'>;
  levels: readonly Thing<'level'>[];
}

function RoomOrder({ room }: { room: Thing<'room'> }): VNode {
  const move = (step: -1 | 1, way: string): Promise<void> =>
    act(
      (journal) => moveRoom(journal, room.id, step),
      (moved) => notify({ text: moved ? `The room has moved ${way}.` : `The room is as far ${way} as it goes.` }),
    );
  return (
    <div class="row even">
      <Button icon={ArrowUp} onClick={() => move(-1, 'up')}>
        Room up
      </Button>
      <Button icon={ArrowDown} onClick={() => move(1, 'down')}>
        Room down
      </Button>
    </div>
  );
}

function ThingForm({ thing, room, levels }: ThingFormProps): VNode {
  const handle = sheet('prepared');
  const { id, plan } = thing;
  const title = planLabel(plan);
  const form = draft(`prepared.${id}`, {
    name: plan.name,
    note: plan.note.join('\n'),
    level: room?.level ?? '',
    label: room?.label ?? '',
  });
  const { level, name, note } = form.value;
  const label = form.value.label.trim();

  async function save(journal: Journal): Promise<void> {
    if (!level) return;
    const moved = await placeThing(journal, { id, kind: plan.kind, name: title }, { level, label });
    const lines = note.split('\n').filter((line) => line.trim());
    await editSpot(journal, id, { note: lines, name: plan.kind === 'note' ? name.trim() : '' }, moved);
  }
  const remove = (
    <RemoveButton name={title} remove={(journal) => removeFromPrep(journal, plan.kind, id)} onRemoved={handle.close} />
  );
  const options = levels.map((each) => [each.id, levelName(each)] as const);
  return (
    <FormSheet handle={handle} title={title} form={form} save={save} extra={remove}>
      {plan.kind === 'note' ? (
        <Field isName label="Name" placeholder="optional" {...form.bind('name')} />
      ) : (
        <Button onClick={() => (plan.kind === 'carcass' ? sheet('carcass').open(id) : play(thing))}>
          {EDITORS[plan.kind]}
        </Button>
      )}
      {room && thing.hidden && (
        <Kinds
          id={id}
          plan={plan}
          name={title}
          correct={(correction) => correctLevel(room.level, correction).then(handle.close)}
        />
      )}
      {levels.length > 0 && (
        <div class="row even">
          <Select label="Level" options={room ? options : [['', 'None'], ...options]} {...form.bind('level')} />
          {level && (
            <Field
              verbatim
              label="Room number"
              problem={label && !isRoomNumber(label) ? 'Type a number such as 7, 2.1 or B4.' : undefined}
              {...form.bind('label')}
            />
          )}
        </div>
      )}
      {level && <Field label="Note" lines={4} {...form.bind('note')} />}
      {room && <RoomOrder room={room} />}
    </FormSheet>
  );
}

export function ThingSheet({ levels }: Pick<ThingFormProps, 'levels'>): VNode | null {
  const { kind, id }: { kind: Plan['kind']; id: string } = JSON.parse(sheet('prepared').subject);
  const found = useQuery(
    async (reader) => {
      const room = await readRoomOf(reader, id);
      const [thing] = await readPrepared(reader, [{ id, spot: room?.spots[id] ?? { ...BLANK_SPOT, kind } }]);
      return { room, thing };
    },
    [id],
  );
  const room = levels.some((level) => level.id === found?.room?.level) ? found?.room : undefined;
  return found?.thing ? <ThingForm thing={found.thing} room={room} levels={levels} /> : null;
}
