import type { VNode } from 'preact';
import { isOperable, POWERS } from '../../../rules/machines/power';
import type { Draft } from '../../../state/choices/drafts';
import { Chip, Choice, toggled } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import type { CardForm } from './design';

export function PowerFields({ form }: { form: Draft<CardForm> }): VNode {
  const { power, otherPower, gives, role } = form.value;
  return (
    <>
      {isOperable(form.value) && (
        <div class="stack tight">
          <Choice
            label="Takes"
            options={POWERS.map((kind) => [kind as string, kind])}
            value={otherPower.trim() ? undefined : power}
            onChange={(kind) => form.set({ power: kind, otherPower: '' })}
          />
          <Field
            isName
            bare
            label="Another kind of power that it takes"
            placeholder="or another kind"
            {...form.bind('otherPower')}
          />
        </div>
      )}
      {role !== 'machine' && (
        <fieldset class="stack tight">
          <legend class="label legend">Gives</legend>
          <div class="segments">
            {POWERS.map((kind) => (
              <Chip
                key={kind}
                value={gives.includes(kind)}
                onChange={(on) => form.set({ gives: toggled(gives, kind, on) })}
              >
                {kind}
              </Chip>
            ))}
          </div>
          <Field
            isName
            bare
            label="Another kind of power that it gives"
            placeholder="or other kinds, with commas between"
            {...form.bind('otherGives')}
          />
        </fieldset>
      )}
    </>
  );
}
