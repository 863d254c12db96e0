import type { VNode } from 'preact';
import { settleClimb } from '../../actions/climbing/settle-climb';
import { diceFor, settleByHand, type Waiting } from '../../actions/game/waiting';
import { capitalised } from '../../log/text';
import { attemptVerdict, whereabouts } from '../../log/words/climbing';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { Chip, toggled } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { NumberField } from '../../ui/ParsedField';
import { RulingSheet } from '../carcasses/RulingSheet';
import { FormSheet } from '../FormSheet';

const DAMAGE = { least: 0, most: 9999 };

interface ChangeProps<Kind extends Waiting['kind']> {
  item: Waiting & { kind: Kind };
  title: string;
}

function ChangeAnswer({ item, title }: ChangeProps<'question'>): VNode {
  const form = draft(`waiting.${item.entry.id}`, { answer: item.proposal ?? '' });
  const proposal = form.value.answer.trim();
  return (
    <FormSheet
      handle={sheet('waiting')}
      title="The GM’s word"
      form={form}
      saveLabel={proposal ? 'Save' : 'I answered aloud'}
      save={(journal) => settleByHand(journal, { ...item, proposal })}
    >
      <p class="muted">{title}</p>
      <Field label="Answer" lines={2} placeholder="optional, for the log" {...form.bind('answer')} />
    </FormSheet>
  );
}

function ChangeClimb({ item, title }: ChangeProps<'climb'>): VNode {
  const { entry, keys } = item;
  const form = draft(`waiting.${entry.id}`, { spared: [] as string[], damages: {} as Record<string, number> });
  const { spared, damages } = form.value;
  const applying = keys.filter(({ id }) => !spared.includes(id));
  const worked = settleClimb(entry.data, applying, diceFor(entry));
  const proposal = {
    ...worked,
    damage: worked.fall > 0 ? (damages.fall ?? worked.damage) : 0,
    stings: worked.stings.map((sting) => ({ ...sting, damage: damages[sting.key?.id ?? ''] ?? sting.damage })),
  };
  const unfelt = keys.filter(({ id }) => !entry.data.stings.some(({ key }) => key?.id === id));
  const setDamage = (cause: string) => (damage: number) => form.set({ damages: { ...damages, [cause]: damage } });
  return (
    <FormSheet
      handle={sheet('waiting')}
      title="The GM’s word"
      form={form}
      save={(journal) => settleByHand(journal, { ...item, proposal })}
    >
      <p class="muted">{title}</p>
      <p class="subhead" aria-live="polite">
        {capitalised(attemptVerdict({ ...entry.data, ...proposal }))}. Now{' '}
        {whereabouts(entry.data.stance, proposal.position, proposal.footing)}.
      </p>
      {unfelt.length > 0 && (
        <fieldset>
          <legend class="label legend">Keys that apply</legend>
          <div class="segments">
            {unfelt.map(({ id, name }) => (
              <Chip
                key={id}
                value={!spared.includes(id)}
                onChange={(on) => form.set({ spared: toggled(spared, id, !on) })}
              >
                {name}
              </Chip>
            ))}
          </div>
        </fieldset>
      )}
      {proposal.fall > 0 && (
        <NumberField label="Fall damage" {...DAMAGE} value={proposal.damage} onChange={setDamage('fall')} />
      )}
      {proposal.stings.map(
        ({ name, damage, key }) =>
          key && (
            <NumberField
              key={key.id}
              label={`Damage from ${name}`}
              {...DAMAGE}
              value={damage ?? 0}
              onChange={setDamage(key.id)}
            />
          ),
      )}
    </FormSheet>
  );
}

/** Makes a waiting result match what was said at the table, and settles it. */
export function ChangeSheet({ item, title }: { item: Waiting; title: string }): VNode {
  if (item.kind === 'climb') return <ChangeClimb item={item} title={title} />;
  if (item.kind === 'question') return <ChangeAnswer item={item} title={title} />;
  return <RulingSheet handle={sheet('waiting')} entry={item.entry} major={item.proposal} />;
}
