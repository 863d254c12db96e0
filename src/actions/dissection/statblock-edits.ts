import { type Entry, isSame } from '../../log/entry';
import { BLANK_STATBLOCK } from '../../log/folds/dissection';
import type { StatblockFields } from '../../log/schemas/dissection';
import { nameKey } from '../../log/text';
import type { Journal, WriteOptions } from '../../storage/journal';
import { byLabel, overlaid } from './statblocks';

/** What a carcass must hold for itself, so that the rest follows its type when that changes. */
export function unlikeType(statblock: StatblockFields, type = BLANK_STATBLOCK): StatblockFields {
  const inherited = byLabel(type.facts);
  return {
    facts: statblock.facts.filter(({ label, value }) => value !== (inherited.get(nameKey(label))?.value ?? '')),
    component: statblock.component === type.component ? '' : statblock.component,
    rows: isSame(statblock.rows, type.rows) ? null : statblock.rows,
  };
}

/** A carcass's statblock once its type is changed. What the new type does not give stays as it was. */
export function retyped(own?: StatblockFields, oldType?: StatblockFields, newType?: StatblockFields): StatblockFields {
  return overlaid(overlaid(oldType, newType), own);
}

/** Whole, so that undoing an earlier version leaves this one complete. */
export function saveType(
  journal: Journal,
  name: string,
  { facts, component, rows }: StatblockFields,
  from = '',
  { of }: WriteOptions = {},
): Entry {
  return journal.write('carcass-type', { name, statblock: { facts, component, rows }, from }, { of, secrecy: 'gm' });
}
