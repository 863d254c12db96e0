import type { VNode } from 'preact';
import { type Shift, shiftClimber } from '../../actions/climbing/climbing';
import type { States } from '../../log/things/states';
import { heightAt } from '../../rules/climbing/climbing';
import { type Footing, isOnRoute } from '../../rules/climbing/footing';
import { pickMember } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import { selectRoute } from '../../state/choices/route';
import { putResultAway } from '../../state/choices/shown';
import type { SheetHandle } from '../../state/navigation';
import { Choice, type Option } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { NumberField } from '../../ui/forms/ParsedField';
import { announceEntry } from '../../widgets/entries/announce';
import { FormSheet } from '../../widgets/FormSheet';

const TITLES: Record<Shift['reason'], string> = {
  changed: 'Situation changed',
  left: 'Got out another way',
  ruled: 'The GM’s word',
};

const HOLDS: Option<Footing>[] = [
  ['part-way', 'Holding on'],
  ['hanging', 'Hanging'],
  ['stuck', 'Stuck'],
];

interface ShiftSheetProps {
  handle: SheetHandle;
  reason: Shift['reason'];
  perch: States['perch'];
}

export function ShiftSheet({ handle, reason, perch: { who, route, stance, footing } }: ShiftSheetProps): VNode {
  const level = stance.kind === 'tunnel';
  const form = draft(`shift.${reason}.${who.id}.${route.id}`, {
    position: reason === 'left' ? 0 : stance.position,
    hold: reason === 'ruled' && isOnRoute(footing) ? footing : ('part-way' as Footing),
    text: '',
  });
  // People give heights from the floor. The conversion is its own inverse.
  const spoken = (feet: number): number => (level ? feet : heightAt(stance, feet));

  return (
    <FormSheet
      handle={handle}
      title={TITLES[reason]}
      form={form}
      save={(journal) => shiftClimber(journal, { who: who.id, route: route.id, reason, ...form.value })}
      onSaved={(entry) => {
        putResultAway('climb');
        pickMember(who.id);
        selectRoute(route.id);
        announceEntry(entry);
      }}
    >
      {reason === 'left' ? (
        <Choice
          label={`Where is ${who.name} now?`}
          options={[
            [0, 'Back at the start'],
            [stance.length, 'At the far end'],
          ]}
          {...form.bind('position')}
        />
      ) : (
        <>
          <p class="muted">The GM says where {who.name} is. The next check starts from there.</p>
          <NumberField
            label={level ? 'Feet in' : 'Feet up'}
            least={0}
            most={stance.length}
            value={Math.round(spoken(form.value.position))}
            onChange={(feet) => form.set({ position: spoken(feet) })}
          />
          <Choice label="How" options={HOLDS} {...form.bind('hold')} />
        </>
      )}
      <Field label="What happened" placeholder="optional" {...form.bind('text')} />
    </FormSheet>
  );
}
