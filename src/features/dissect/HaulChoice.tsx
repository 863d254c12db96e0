import type { VNode } from 'preact';
import { moveSalvage, readLoad } from '../../actions/party';
import { GROUND } from '../../log/folds/party';
import type { Named } from '../../log/schemas/fields';
import { capitalised } from '../../log/text';
import type { Thing } from '../../log/things';
import { clamp } from '../../rules/arithmetic';
import { act } from '../../state/act';
import { draft } from '../../state/drafts';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/Stepper';

export function HaulChoice({ haul, who }: { haul: Thing<'haul'>; who: Named }): VNode {
  const room = useQuery(
    async (reader) => {
      const character = await reader.thing('character', who.id);
      return character && character.capacity !== null
        ? character.capacity - (await readLoad(reader, character))
        : undefined;
    },
    [who.id],
  );
  const left = haul.held[GROUND] ?? 0;
  if (haul.picked) {
    const carried = haul.held[who.id] ?? 0;
    return (
      <p>
        <strong>{capitalised(haul.name)}.</strong> {carried > 0 && `${carried} in ${who.name}’s pack. `}
        {left > 0 && `${left} left behind, and listed under Party.`}
      </p>
    );
  }

  const taking = draft(`take.${haul.id}`, { slots: clamp(room ?? left, 0, left) });
  const { slots } = taking.value;
  const take = (option: string): Promise<void> =>
    act(
      (journal) =>
        moveSalvage(journal, {
          haul: haul.id,
          option,
          from: GROUND,
          ...(slots > 0 ? { slots, to: who.id } : { slots: left, to: GROUND }),
        }),
      taking.clear,
    );
  return (
    <>
      <div class="row even">
        {haul.options.map((option) => (
          <Button key={option} look="strong" onClick={() => take(option)}>
            {slots > 0 ? 'Take' : 'Leave'} {option}
          </Button>
        ))}
      </div>
      <div class="row spread">
        <Stepper label="slots to take" short="Take" most={left} {...taking.bind('slots')} />
        <Button look="quiet" onClick={() => taking.set({ slots: slots > 0 ? 0 : left })}>
          {slots > 0 ? 'None' : 'All'}
        </Button>
      </div>
      {room !== undefined && room < left && (
        <p class="muted">
          {who.name} has room for {Math.max(0, room)}.
        </p>
      )}
    </>
  );
}
