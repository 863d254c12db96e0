import type { VNode } from 'preact';
import { settleClimb } from '../../actions/climbing/settle-climb';
import { diceFor, ruleOnClimb, settleByHand, type WaitingClimb, workOutClimb } from '../../actions/game/waiting';
import type { Standing } from '../../log/entry';
import { capitalised } from '../../log/text';
import type { ClimbResult } from '../../log/things/states';
import { attemptVerdict, totalDamage, whereabouts } from '../../log/words/climbing';
import { checkInWords } from '../../log/words/settling';
import { draft } from '../../state/choices/drafts';
import type { SheetHandle } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { offerUndo } from '../../state/writing/undo';
import { Chip } from '../../ui/Chip';
import { NumberField } from '../../ui/forms/ParsedField';
import { FormSheet } from '../FormSheet';

const DAMAGE = { least: 0, most: 9999 };

function stingFrom({ stings }: ClimbResult, id: string | undefined): ClimbResult['stings'][number] | undefined {
  return stings.find(({ key }) => key?.id === id);
}

interface ChangeClimbProps {
  handle: SheetHandle;
  item: WaitingClimb;
  /** The result as it stands, if it has been confirmed already. */
  confirmed?: ClimbResult;
}

export function ChangeClimb({ handle, item, confirmed }: ChangeClimbProps): VNode {
  const { entry, keys, from } = item;
  const standing = confirmed ?? settleClimb(entry.data, keys, diceFor(entry), { from });
  const unruled = ruleOnClimb(item, {});
  const overruled = keys.filter(({ id }) => !stingFrom(standing, id) !== !stingFrom(unruled, id));
  const form = draft(`waiting.${entry.id}`, {
    ruled: Object.fromEntries(overruled.map(({ id }) => [id, !!stingFrom(standing, id)])),
    damages: {} as Record<string, number>,
  });
  const { ruled, damages } = form.value;
  const worked = ruleOnClimb(item, ruled);
  const fallDamage = damages.fall ?? (worked.fall === standing.fall ? standing : worked).damage;
  const proposal = {
    ...worked,
    damage: worked.fall > 0 ? fallDamage : 0,
    stings: worked.stings.map((sting) => ({
      ...sting,
      damage: damages[sting.key?.id ?? ''] ?? (stingFrom(standing, sting.key?.id) ?? sting).damage,
    })),
  };
  const harm = totalDamage(proposal);
  const setDamage = (cause: string) => (damage: number) => form.set({ damages: { ...damages, [cause]: damage } });
  return (
    <FormSheet
      handle={handle}
      title="The GM’s word"
      form={form}
      save={(journal) => settleByHand(journal, { ...item, proposal })}
      onSaved={(written) => confirmed && offerUndo('Corrected.', written)}
    >
      <p class="muted">{checkInWords(entry.data)}</p>
      <p class="subhead" aria-live="polite">
        {capitalised(attemptVerdict({ ...entry.data, ...proposal }))}
        {harm > 0 && `: ${harm} damage`}. Now {whereabouts(entry.data.stance, proposal.position, proposal.footing)}.
      </p>
      {keys.length > 0 && (
        <fieldset>
          <legend class="label legend">Hazards that bite</legend>
          <div class="segments">
            {keys.map(({ id, name }) => (
              <Chip
                key={id}
                value={!!stingFrom(worked, id)}
                onChange={(on) => form.set({ ruled: { ...ruled, [id]: on } })}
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

export function CorrectClimb({ handle, attempt }: { handle: SheetHandle; attempt: Standing<'attempt'> }): VNode | null {
  const item = useQuery((reader) => workOutClimb(reader, attempt.written), [attempt.entry.id]);
  return item ? <ChangeClimb handle={handle} item={item} confirmed={attempt.entry.data} /> : null;
}
