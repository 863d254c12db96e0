import type { VNode } from 'preact';
import type { SeatChoice } from '../../../actions/game/game';
import { BLANK_CHARACTER } from '../../../log/folds/party';
import type { Named } from '../../../log/schemas/fields';
import { GM_SEAT } from '../../../log/seats';
import type { Draft } from '../../../state/choices/drafts';
import { Choice } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';

const NEW = 'new';

export interface SeatForm {
  /** `GM_SEAT`, a character's id, `NEW`, or nothing yet. */
  seat: string;
  name: string;
  sealing: boolean | null;
}

export const NO_SEAT: SeatForm = { seat: '', name: '', sealing: null };

/** The seat that the form asks for, or what it still lacks. */
export function seatIn({ seat, name, sealing }: SeatForm, offered: readonly Named[]): SeatChoice | string {
  if (seat === GM_SEAT) return sealing === null ? 'Answer the question on secrets' : { sealing };
  if (seat === NEW) return name.trim() ? { sheet: { ...BLANK_CHARACTER, name: name.trim() } } : 'Name your character';
  return offered.some(({ id }) => id === seat) ? { character: seat } : 'Say who you are';
}

export function SealingQuestion(props: { value: boolean | null; onChange: (allowed: boolean) => unknown }): VNode {
  return (
    <div class="stack tight">
      <p>May the secrets of what you reveal go to the players’ phones, sealed?</p>
      <p class="muted">
        Traps then spring, and questions are answered, on their phones at once. Sealing is not a lock: someone with
        developer tools could undo it. You can change your answer, but cannot call back what has been sent.
      </p>
      <Choice
        bare
        label="Your secrets"
        options={[
          [true, 'Allow sealed prep'],
          [false, 'Keep secrets on my phone'],
        ]}
        value={props.value ?? undefined}
        onChange={props.onChange}
      />
    </div>
  );
}

interface SeatPickerProps {
  form: Pick<Draft<SeatForm>, 'value' | 'set'>;
  /** Characters to choose from, under headings. */
  groups: readonly (readonly [heading: string, characters: readonly Named[]])[];
  /** The GM's seat comes first when starting a game, and last when joining one. */
  gmFirst?: boolean;
}

export function SeatPicker({ form, groups, gmFirst }: SeatPickerProps): VNode {
  const { seat, name, sealing } = form.value;
  const choice = { value: seat, onChange: (picked: string) => form.set({ seat: picked }) };
  const gm = (
    <>
      <Choice
        label={gmFirst ? 'Running the game' : 'Or, running the game'}
        options={[[GM_SEAT, 'I am the GM']]}
        {...choice}
      />
      {seat === GM_SEAT && <SealingQuestion value={sealing} onChange={(allowed) => form.set({ sealing: allowed })} />}
    </>
  );
  return (
    <>
      {gmFirst && gm}
      {groups.map(
        ([heading, characters]) =>
          characters.length > 0 && (
            <Choice
              key={heading}
              label={heading}
              options={characters.map((each) => [each.id, each.name])}
              {...choice}
            />
          ),
      )}
      <Choice label="Playing someone new" options={[[NEW, 'New character']]} {...choice} />
      {seat === NEW && <Field isName label="Name" value={name} onChange={(typed) => form.set({ name: typed })} />}
      {!gmFirst && gm}
    </>
  );
}
