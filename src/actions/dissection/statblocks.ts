import { BLANK_STATBLOCK } from '../../log/folds/dissection';
import type { StatblockFields } from '../../log/schemas/dissection';
import { nameKey, singular } from '../../log/text';
import type { Thing } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';

type Fact = StatblockFields['facts'][number];

export function byLabel(facts: readonly Fact[]): Map<string, Fact> {
  return new Map(facts.map((fact) => [nameKey(fact.label), fact]));
}

/** A carcass's own facts replace those of its type, and one with no value takes the type's away. */
export function overlaid(type = BLANK_STATBLOCK, own = BLANK_STATBLOCK): StatblockFields {
  const [inherited, overrides] = [byLabel(type.facts), byLabel(own.facts)];
  const facts = [
    ...type.facts.map((fact) => overrides.get(nameKey(fact.label)) ?? fact),
    ...own.facts.filter(({ label }) => !inherited.has(nameKey(label))),
  ];
  return {
    facts: facts.filter(({ value }) => value),
    component: own.component || type.component,
    rows: own.rows ?? type.rows,
  };
}

export async function readType(reader: Reader, name: string): Promise<Thing<'carcassType'> | undefined> {
  return nameKey(name) ? reader.thing('carcassType', nameKey(name)) : undefined;
}

/**
 * The statblock in force: its type's, under its own. A carcass that was named on the spot has no id, and so only its
 * type's. Outside GM view and actions it is always blank.
 */
export async function readStatblock(reader: Reader, carcass: { id?: string; type: string }): Promise<StatblockFields> {
  const [type, own] = await Promise.all([
    readType(reader, carcass.type),
    carcass.id ? reader.thing('statblock', carcass.id) : undefined,
  ]);
  // A player may well type "rust mites".
  const meant = type ?? (carcass.id ? undefined : await readType(reader, singular(carcass.type)));
  return overlaid(meant?.statblock, own);
}
