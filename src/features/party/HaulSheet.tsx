import { Hammer } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Member, moveSalvage } from '../../actions/party';
import { GROUND } from '../../log/folds/party';
import { capitalised } from '../../log/text';
import { act } from '../../state/act';
import { draft } from '../../state/drafts';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Stepper } from '../../ui/Stepper';
import { announceEntry } from '../../widgets/announce';
import { RepairSheet } from '../../widgets/RepairSheet';
import { Sheet } from '../../widgets/Sheet';

export function HaulSheet({ party }: { party: readonly Member[] }): VNode | null {
  const handle = sheet('haul');
  const fixing = sheet('fix');
  const [id = '', from = GROUND] = handle.subject.split(' ');
  const haul = useQuery((reader) => reader.thing('haul', id), [id]);
  const held = haul?.held[from] ?? 0;
  if (!haul) return null;

  const form = draft(`move.${id}.${from}`, { slots: held, partner: '', price: '' });
  const slots = Math.min(form.value.slots, held);
  const { partner, price } = form.value;
  const move = (to: string): Promise<void> =>
    act(
      (journal) =>
        moveSalvage(journal, { haul: id, from, to, slots, trade: to === 'traded' ? { partner, price } : undefined }),
      (entry) => {
        form.clear();
        handle.close();
        announceEntry(entry);
      },
    );

  return (
    <Sheet handle={handle} title={capitalised(haul.name)} form={form}>
      {held > 1 && (
        <div class="row spread">
          <Stepper label="Slots" least={1} most={held} value={slots} onChange={form.bind('slots').onChange} />
          <Button look="quiet" onClick={() => form.set({ slots: slots > 1 ? 1 : held })}>
            {slots > 1 ? 'Just one' : `All ${held}`}
          </Button>
        </div>
      )}
      <div class="row even">
        {party
          .filter((member) => member.id !== from)
          .map((member) => (
            <Button key={member.id} look={from === GROUND ? 'strong' : undefined} onClick={() => move(member.id)}>
              {from === GROUND ? `${member.name} picks up` : `Hand to ${member.name}`}
            </Button>
          ))}
        {from !== GROUND && <Button onClick={() => move(GROUND)}>Drop</Button>}
        <Button onClick={() => move('used')}>Use up</Button>
        {haul.major === 'broken' && (
          <Button icon={Hammer} onClick={() => fixing.open()}>
            Fix
          </Button>
        )}
      </div>
      <div class="row even">
        <Field label="Trade to" placeholder="the Vault" {...form.bind('partner')} />
        <Field label="For" placeholder="3 days of food" {...form.bind('price')} />
      </div>
      <Button onClick={() => move('traded')}>Trade</Button>
      {fixing.isOpen && (
        <RepairSheet
          handle={fixing}
          job="component"
          target={haul}
          onDone={(entry) => {
            handle.close();
            announceEntry(entry);
          }}
        />
      )}
    </Sheet>
  );
}
