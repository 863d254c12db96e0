import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { numeral } from '../../rules/numerals';
import { Field } from './Field';

interface ParsedFieldProps<Value> {
  label: string;
  value: Value;
  format: (value: Value) => string;
  parse: (text: string) => NoInfer<Value> | undefined;
  /** Shown while the text cannot be read. Nothing can be submitted meanwhile. */
  expected: string;
  onChange: (value: Value) => unknown;
  bare?: boolean;
  verbatim?: boolean;
  inputMode?: 'numeric';
  onEnter?: () => unknown;
}

export function ParsedField<Value>({
  value,
  format,
  parse,
  expected,
  onChange,
  ...field
}: ParsedFieldProps<Value>): VNode {
  // What was typed stays on show for as long as it stands for the current value.
  const [typed, setTyped] = useState<{ text: string; standsFor: string }>();
  const current = typed?.standsFor === format(value);
  if (typed && !current) setTyped(undefined);
  const text = current ? typed.text : format(value);
  function type(next: string): void {
    const parsed = parse(next);
    setTyped({ text: next, standsFor: format(parsed ?? value) });
    if (parsed !== undefined) onChange(parsed);
  }
  return <Field {...field} value={text} onChange={type} problem={parse(text) === undefined ? expected : undefined} />;
}

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => unknown;
  onEnter?: () => unknown;
}

export function NumberField({ least, most, ...field }: NumberFieldProps): VNode {
  function parse(text: string): number | undefined {
    const digits = /^\s*(\d+|\d{1,3}([,. ]\d{3})+)\s*(ft|feet|')?\s*$/i.exec(text)?.[1];
    const number = Number(digits?.replace(/\D/g, ''));
    return number >= least && number <= most ? number : undefined;
  }
  const expected = `Type a whole number from ${least} to ${numeral(most)}.`;
  return <ParsedField {...field} inputMode="numeric" format={String} parse={parse} expected={expected} />;
}
