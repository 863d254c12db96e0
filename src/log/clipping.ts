import { clipped } from '../rules/names';

const HOLDS_A_NAME = /^(?:name|type|table|feeder|victims)$/;

/** A copy with every name cut to length, and any other text to `textLimit`. A haul is named by its table row, in full. */
export function withShortNames<Value>(value: Value, textLimit = Infinity, field = '', parent = ''): Value {
  if (typeof value === 'string') {
    return clipped(value, HOLDS_A_NAME.test(field) && parent !== 'haul' ? undefined : textLimit) as Value;
  }
  if (Array.isArray(value)) return value.map((item) => withShortNames(item, textLimit, field, parent)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([key, inner]) => [key, withShortNames(inner, textLimit, key, field)]);
  return Object.fromEntries(fields);
}
