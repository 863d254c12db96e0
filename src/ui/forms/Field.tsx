import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { NAME_LIMIT } from '../../rules/names';
import { useOnce } from '../once';
import { useObstacle, useValidity } from './Form';

export interface Labelled<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => unknown;
  /** Leaves the label to screen readers. */
  bare?: boolean;
}

interface FieldProps extends Labelled<string> {
  placeholder?: string;
  lines?: number;
  type?: 'text' | 'search' | 'date';
  inputMode?: 'numeric';
  /** For dice and the like, which a phone must not correct or capitalise. */
  verbatim?: boolean;
  /** It stops at the length of a name, and says so. That is no `problem`, so it never holds up a roll. */
  isName?: boolean;
  suggestions?: readonly string[];
  /** What is wrong with the value. Until it is put right, the screen or sheet does not submit. */
  problem?: string;
  onEnter?: () => unknown;
  onFocus?: () => unknown;
  onBlur?: () => unknown;
}

/** `autoCorrect` sets the attribute. The property `autocorrect` is a boolean, and would take "off" as true. */
const VERBATIM = { autoCorrect: 'off', autocapitalize: 'off', spellcheck: false } as const;

/** Safari ends a composition before the Enter that accepts it arrives, and marks that key only by its code. */
function isPlainEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === 'Enter' && !isComposing && keyCode !== 229;
}

export function Label({ id, label, bare }: { id: string; label: string; bare?: boolean }): VNode {
  return (
    <label for={id} class={bare ? 'unseen' : 'label'}>
      {label}
    </label>
  );
}

export function Field(props: FieldProps): VNode {
  const { label, bare, value, onChange, placeholder, lines, type, inputMode, suggestions, problem, onEnter, onFocus } =
    props;
  const id = useId();
  const once = useOnce();
  const obstacle = useObstacle();
  useValidity(label, !!problem);
  const shared = {
    id,
    value,
    placeholder,
    onFocus,
    onBlur: props.onBlur,
    class: 'input',
    autocomplete: 'off',
    dir: 'auto' as const,
    ...(props.verbatim && VERBATIM),
    'aria-invalid': !!problem,
    'aria-describedby': problem ? `${id}-problem` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <Label id={id} label={label} bare={bare} />
      {lines ? (
        <textarea {...shared} rows={lines} />
      ) : (
        <input
          {...shared}
          type={type as 'text'}
          inputMode={inputMode}
          maxLength={props.isName ? NAME_LIMIT : undefined}
          list={(suggestions && `${id}-list`) as undefined}
          onKeyDown={(event) => isPlainEnter(event) && onEnter && !obstacle && once.run(onEnter)}
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      {props.isName && value.length >= NAME_LIMIT && (
        <p class="muted" role="alert">
          The limit is {NAME_LIMIT} characters.
        </p>
      )}
      {problem && (
        <p id={`${id}-problem`} class="tone-bad toned" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
