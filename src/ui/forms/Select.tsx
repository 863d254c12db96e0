import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from '../Chip';
import { Label, type Labelled } from './Field';

export function Select({
  label,
  bare,
  value,
  onChange,
  options,
}: Labelled<string> & { options: readonly Option<string>[] }): VNode {
  const id = useId();
  return (
    <div class="field">
      <Label id={id} label={label} bare={bare} />
      <select id={id} class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
