import type { ComponentChildren, VNode } from 'preact';
import type { Member } from '../../actions/party/party';
import { excessToClimb, HEAVY_LOAD, roomFor, roomToClimb } from '../../rules/carrying';
import { Chip } from '../../ui/Chip';

/** An amount that is worth one tap. */
type Suggestion = [label: string, count: number];

/** For someone picking up pieces of `each` slots. */
export function takingSuggestions({ capacity }: Member, load: number, each = 1): Suggestion[] {
  return [
    ['Take what fits', roomFor(each, load, capacity)],
    [`Stay under ${HEAVY_LOAD} slots`, roomToClimb(each, load)],
  ];
}

export function sheddingSuggestions(load: number, each = 1): Suggestion[] {
  return [[`Get under ${HEAVY_LOAD} slots`, excessToClimb(each, load)]];
}

interface AmountProps {
  value: number;
  most: number;
  onChange: (value: number) => unknown;
  suggestions: Suggestion[];
  /** The stepper. */
  children: ComponentChildren;
}

/** A stepper, and beneath it those suggestions that are part of what there is. */
export function Amount({ value, most, onChange, suggestions, children }: AmountProps): VNode {
  const useful = suggestions.filter(([, count]) => count > 0 && count < most);
  return (
    <div class="stack tight">
      <div class="row spread">{children}</div>
      {useful.length > 0 && (
        <div class="segments">
          {useful.map(([label, count]) => (
            <Chip oneOfMany key={label} hint={`(${count})`} value={value === count} onChange={() => onChange(count)}>
              {label}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}
