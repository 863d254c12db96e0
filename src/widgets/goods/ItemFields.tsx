import type { VNode } from 'preact';
import type { Gain } from '../../actions/party/packs';
import { MOST_PIECES } from '../../rules/goods';
import type { Draft } from '../../state/choices/drafts';
import { Field } from '../../ui/forms/Field';
import { Stepper } from '../../ui/forms/Stepper';

export const BLANK_GAIN: Gain = { name: '', description: '', count: 1, each: 1 };

interface ItemFieldsProps {
  form: Draft<Gain>;
  /** An item's count is set when it is gained, and salvage is always a slot to the slot. */
  fixed?: ('count' | 'each')[];
}

export function ItemFields({ form, fixed = [] }: ItemFieldsProps): VNode {
  return (
    <>
      <Field isName label="Name" placeholder="rope" {...form.bind('name')} />
      <Field label="Description" placeholder="optional" lines={2} {...form.bind('description')} />
      {!fixed.includes('count') && <Stepper label="How many" least={1} most={MOST_PIECES} {...form.bind('count')} />}
      {!fixed.includes('each') && <Stepper label="Slots each" {...form.bind('each')} />}
    </>
  );
}

/** Without stray spaces. */
export function tidied(gain: Gain): Gain {
  return { ...gain, name: gain.name.trim(), description: gain.description.trim() };
}
