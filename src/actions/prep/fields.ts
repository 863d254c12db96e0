import { BLANK_WORKS } from '../../log/folds/machines';
import type { StatblockFields } from '../../log/schemas/dissection';
import type { Fields } from '../../log/schemas/prep';
import { nameKey, present } from '../../log/text';
import type { Item, KeyPlan, MachinePlan, Plan, Shape } from '../../log/things/plans';
import { isOperable } from '../../rules/machines/power';
import { isRespelling, Pairing } from './pairing';

// A thing as a flat list of fields, so that each can be merged on its own. One that is blank is left out.

/** These are rolled when the notes leave them out, so saying nothing of one changes nothing. */
export const ROLLED = ['works.health', 'works.needsSetUp', 'works.spiritHp', 'spiritHd'];

const isKeyField = (field: string): boolean => field.startsWith('key ');
export const isStatblockField = (field: string): boolean => /^(?:fact |component$|rows$)/.test(field);

function prefixed(prefix: string, values: object): Fields {
  const fields: Fields = {};
  for (const [field, value] of Object.entries(values)) fields[prefix + field] = value;
  return fields;
}

function unprefixed(prefix: string, fields: Fields): Fields {
  const some = Object.entries(fields).filter(([field, value]) => field.startsWith(prefix) && value !== undefined);
  return Object.fromEntries(some.map(([field, value]) => [field.slice(prefix.length), value]));
}

export function statblockFields({ facts, component, rows }: StatblockFields): Fields {
  return {
    ...Object.fromEntries(facts.map((fact) => [`fact ${nameKey(fact.label)}`, fact])),
    ...(component && { component }),
    ...(rows && { rows }),
  };
}

export function statblockFrom(fields: Fields): StatblockFields {
  const { component = '', rows = null } = fields;
  return { facts: Object.values(unprefixed('fact ', fields)), component, rows } as StatblockFields;
}

const { health: _health, needsSetUp: _setUp, spiritHp: _hp, wrongSupplies: _wrong, ...UNSAID_WORKS } = BLANK_WORKS;

function detailFields(plan: Plan): Fields {
  if (plan.kind === 'note') return {};
  if (plan.kind === 'carcass') return { type: plan.type, count: plan.count, ...statblockFields(plan.statblock) };
  if (plan.kind === 'route') {
    const keys = plan.keys.map(({ id, ...key }, index) => [`key ${id ?? index}`, key]);
    return { ...prefixed('shape.', plan.shape), ...Object.fromEntries(keys) };
  }
  const { card, works, spiritHd } = plan;
  return { ...prefixed('card.', card), ...prefixed('works.', { ...UNSAID_WORKS, ...works }), spiritHd };
}

export function itemFields({ plan, room, supply }: Omit<Item, 'id'>): Fields {
  return { kind: plan.kind, name: plan.name, room, supply, ...detailFields(plan), note: plan.note };
}

/** Those of a stored machine's fields that its plan left to the dice. */
export function rolledFields({ card, works }: MachinePlan, stored: MachinePlan['works'] = {}): Fields {
  if (!isOperable(card)) return { 'works.spiritHp': stored.spiritHp || undefined };
  const unsaid = (['health', 'needsSetUp'] as const).filter((field) => works[field] === undefined);
  return Object.fromEntries(unsaid.map((field) => [`works.${field}`, stored[field]]));
}

export function itemFrom(id: string, fields: Fields): Item {
  const { kind, name, note, room, supply, type, count, spiritHd } = fields;
  const keys = Object.entries(unprefixed('key ', fields)).map(([id, key]) => ({ ...(key as KeyPlan), id }));
  const details = {
    note: {},
    carcass: { type, count, statblock: statblockFrom(fields), apart: true },
    route: { shape: unprefixed('shape.', fields) as Shape, keys },
    machine: {
      card: unprefixed('card.', fields) as MachinePlan['card'],
      works: unprefixed('works.', fields),
      spiritHd,
      fedBy: '',
    },
  }[kind as Plan['kind']];
  return { id, room, supply, plan: { kind, name, note, ...details } } as Item;
}

export function nameIn({ name, type, note }: Fields): string {
  return nameKey(`${name || type || (note as string[] | undefined)?.[0]?.slice(0, 80) || ''}`);
}

const TELLING =
  /^(?:name|type|note|fact |key |component|shape\.length|card\.purpose|works\.(?:supplies|good|bad|spirit|notes)$)/;

/** The words that tell one thing from another, less those that any might have, such as "10 ft" and "mechanical". */
export function wordsOf(fields: Fields): string {
  const telling = Object.entries(fields).filter(([field]) => TELLING.test(field));
  const words = telling.flatMap(([field, value]) => {
    if (!isKeyField(field)) return typeof value === 'object' ? Object.values(value ?? {}) : [value];
    const { name, damage, text } = value as KeyPlan;
    return [name, damage, text];
  });
  return present(words).join(' ');
}

function keysIn(fields: Fields): { field: string; key: KeyPlan; place?: string }[] {
  return Object.entries(fields).flatMap(([field, key]) =>
    isKeyField(field) && key ? { field, key: key as KeyPlan } : [],
  );
}

/** The fields with each key renamed for the one that it was in `known`, or else `fresh`. */
export function withKeysAs(known: Fields, fields: Fields, fresh: string): Fields {
  const keys = keysIn(fields);
  if (keys.length === 0) return fields;
  const name = ({ key }: { key: KeyPlan }): string => nameKey(key.name);
  const whole = (each: { key: KeyPlan }): string => `${name(each)} ${each.key.damage} ${each.key.text}`;
  const rule = ({ key }: { key: KeyPlan }): string =>
    `${key.bites} ${key.damage} ${key.modifier} ${key.penalty} ${key.text}`;
  const { pairs } = new Pairing(keys, keysIn(known))
    .byKey(whole, whole)
    .byKey(name, name)
    .byLikeness((next, old) =>
      Number(isRespelling(name(next), name(old)) || (!!next.key.text && next.key.text === old.key.text)),
    )
    .byKey(rule, rule);
  const renamed = new Map(keys.map((each, index) => [each.field, pairs.get(each)?.field ?? `key ${fresh}${index}`]));
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(stated.map(([field, value]) => [renamed.get(field) ?? field, value]));
}
