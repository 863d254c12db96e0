import type { ComponentChildren, VNode } from 'preact';
import { useOnce } from './once';

interface ChipProps {
  value: boolean;
  onChange: (value: boolean) => unknown;
  /** What it adds, such as "+1". */
  hint?: string;
  /** Part of a choice, so it is drawn without a toggle's lamp. */
  oneOfMany?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Chip({ value, onChange, hint, oneOfMany, disabled, children }: ChipProps): VNode {
  const once = useOnce();
  return (
    <button
      type="button"
      class={`button chip ${oneOfMany ? '' : 'toggle'}`}
      aria-pressed={value}
      disabled={disabled}
      aria-disabled={once.working}
      onClick={() => once.run(() => onChange(!value))}
    >
      {children}
      {hint && <small> {hint}</small>}
    </button>
  );
}

/** The list that a row of chips stands for, once one of them has put its item in or taken it out. */
export function toggled<Item>(items: readonly Item[], item: Item, isIn: boolean): Item[] {
  return isIn ? [...items, item] : items.filter((other) => other !== item);
}

export type Option<Value> = readonly [value: Value, label: string];

interface ChoiceProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => unknown;
  /** Leaves the label to screen readers, where the options explain themselves. */
  bare?: boolean;
}

export function Choice<Value>({ label, options, value, onChange, bare }: ChoiceProps<Value>): VNode {
  return (
    <fieldset>
      <legend class={bare ? 'unseen' : 'label legend'}>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <Chip oneOfMany key={String(option)} value={option === value} onChange={() => onChange(option)}>
            {text}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return Object.entries(labels) as [Value, string][];
}
