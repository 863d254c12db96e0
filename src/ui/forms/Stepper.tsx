import { Minus, Plus } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../Button';
import { useValidity } from './Form';

interface StepperProps {
  label: string;
  /** Shown in place of the label where room is short. */
  short?: string;
  value: number;
  onChange: (value: number) => unknown;
  least?: number;
  most?: number;
  /** Where + goes from zero. */
  first?: number;
  format?: (value: number) => string;
}

/** A whole number, stepped or typed. */
export function Stepper(props: StepperProps): VNode {
  const { label, short, value, onChange, least = 0, most = 99, first = 1, format = String } = props;
  const [typed, setTyped] = useState<string>();
  // A typed number can take a while to come back as `value`. Any other change replaces what was typed.
  const awaited = useRef<number[]>([]);
  useLayoutEffect(() => {
    if (awaited.current.splice(0, awaited.current.indexOf(value) + 1).length === 0) setTyped(undefined);
  }, [value]);

  function parse(text: string): number | undefined {
    const number = /^\s*[-−+]?\d+\s*$/.test(text) ? Number(text.replace('−', '-')) : Number.NaN;
    return number >= least && number <= most ? number : undefined;
  }
  function type(text: string): void {
    const number = parse(text);
    setTyped(text);
    if (number === undefined || number === (awaited.current.at(-1) ?? value)) return;
    awaited.current.push(number);
    onChange(number);
  }
  function step(by: number): unknown {
    setTyped(undefined);
    return onChange(value + by);
  }
  const text = typed ?? format(value);
  const invalid = typed !== undefined && parse(typed) === undefined;
  useValidity(label, invalid);

  return (
    <div class="stepper">
      <span class="label">{short ?? label}</span>
      <div class="stepper-keys" data-rapid>
        <Button icon={Minus} label={`Decrease ${label}`} disabled={value <= least} onClick={() => step(-1)} />
        <input
          class="stepper-value"
          inputMode="numeric"
          autocomplete="off"
          aria-label={label}
          aria-invalid={invalid}
          style={{ '--digits': text.length }}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => invalid || setTyped(undefined)}
        />
        <Button
          icon={Plus}
          label={`Increase ${label}`}
          disabled={value >= most}
          onClick={() => step(value === 0 ? first : 1)}
        />
      </div>
      <span class={invalid ? 'tone-bad toned stepper-problem' : 'unseen'} aria-live="polite">
        {invalid ? `Type a whole number from ${least} to ${most}.` : format(value)}
      </span>
    </div>
  );
}
