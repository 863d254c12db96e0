import { BLANK_STATBLOCK } from '../../log/folds/dissection';
import type { Fields } from '../../log/schemas/prep';
import { nameKey } from '../../log/text';
import type { CarcassPlan, Item, Layout, Plan } from '../../log/things/plans';
import { unlikeType } from '../dissection/statblock-edits';
import { overlaid } from '../dissection/statblocks';
import { isStatblockField, itemFields, itemFrom, ROLLED, statblockFields, statblockFrom, withKeysAs } from './fields';
import { ORPHANED } from './held';
import type { LevelMerge } from './level-merge';
import { isPlayed, type Known } from './match';
import { grouped } from './pairing';
import { itemOf, type Placed } from './prep';
import { planLabel } from './prepared';
import { isEqual } from './three-way';

/** The fields that every kind has. */
const COMMON = ['name', 'room', 'note'];

function only(fields: Fields, isWanted: (field: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([field, value]) => value !== undefined && isWanted(field)));
}

/** A type's first statblock is the type's. Any other only says how one carcass differs. */
export function mergeTypes(merge: LevelMerge): void {
  const { types } = merge.merged.layout;
  const carcasses = merge.plan.rooms.flatMap(({ things }) => things.filter((plan) => plan.kind === 'carcass'));
  const stated = carcasses.filter(({ apart, statblock }) => !apart && !isEqual(statblock, BLANK_STATBLOCK));
  const given = new Map(merge.plan.types.map((type) => [nameKey(type.name), { ...type, from: '' }]));
  for (const [key, alike] of grouped(stated, ({ type }) => nameKey(type))) {
    const { from = ORPHANED } = types.get(key) ?? {};
    const source = (alike.find((plan) => merge.idOf(plan) === from) ?? alike[0]) as CarcassPlan;
    const isFromOldFile = from === '' && merge.stored?.hasReading === false;
    const isOurs = from === ORPHANED || isFromOldFile || merge.placed.has(from) || merge.base[`type ${key}`];
    if (given.has(key) || !isOurs) continue;
    given.set(key, { name: source.type, statblock: source.statblock, from: merge.idOf(source) });
    merge.sources.add(source);
  }
  given.delete('');
  for (const [key, type] of given) {
    const [id, known] = [`type ${key}`, types.get(key)];
    const next = statblockFields(overlaid(type.statblock));
    const base = merge.base[id];
    const mine = known ? statblockFields(overlaid(known.statblock)) : base && {};
    if (!mine) merge.read[id] = next;
    const fields = mine ? merge.mergeFields({ id, subject: `Every ${type.name}`, base, next, mine }) : next;
    if (mine && isEqual(fields, mine)) continue;
    types.set(key, {
      name: known?.name ?? type.name,
      statblock: statblockFrom(fields),
      from: type.from || (known?.from ?? ''),
    });
  }
}

function typeFields(types: Layout['types'], { type }: Fields): Fields {
  return statblockFields(types.get(nameKey(`${type ?? ''}`))?.statblock ?? BLANK_STATBLOCK);
}

/** The text's version of a thing, in place of whatever was there. */
function take(merge: LevelMerge, id: string, plan: Plan, next: Fields): void {
  const { types } = merge.merged.layout;
  const own =
    plan.kind === 'carcass' && !plan.apart
      ? { ...plan, statblock: unlikeType(plan.statblock, types.get(nameKey(plan.type))?.statblock) }
      : plan;
  merge.items.set(id, { id, room: `${next.room}`, supply: next.supply as Item['supply'], plan: own });
  merge.read[id] = next;
}

function mergeSameKind(merge: LevelMerge, plan: Plan, placed: Placed, base: Fields | undefined, text: Fields): void {
  const own = itemFields(itemOf(placed));
  const was = base && withKeysAs(own, base, 'gone');
  const next = withKeysAs({ ...own, ...was }, text, 'new');
  const inherited = only(typeFields(merge.held.types, own), (field) => field in next);
  // Its HD are not kept, but its hp show whether they have been set by hand since they were rolled.
  const spiritHd = own['works.spiritHp'] === was?.['works.spiritHp'] ? was?.spiritHd : undefined;
  const mine: Fields = { ...inherited, ...own, spiritHd: was ? spiritHd : next.spiritHd };
  const isFixed = (field: string): boolean =>
    isStatblockField(field) && !(field in own) && (merge.sources.has(plan) || !(field in next));
  const fields = merge.mergeFields({ id: placed.id, subject: planLabel(placed.plan), base: was, next, mine, isFixed });

  const ofType = typeFields(merge.merged.layout.types, fields);
  const isOwn = (field: string): boolean => {
    if (field === 'spiritHd') return fields.spiritHd !== mine.spiritHd;
    if (!isStatblockField(field) || isEqual(fields[field], own[field])) return true;
    return !isFixed(field) && !isEqual(fields[field], ofType[field]);
  };
  merge.items.set(placed.id, itemFrom(placed.id, only(fields, isOwn)));
}

function isUntouched({ read, placed }: Known): boolean {
  if (!read || read.unsure || !placed) return false;
  const own = itemFields(itemOf(placed));
  const was = withKeysAs(own, read, 'gone');
  const isAsRead = (field: string): boolean =>
    isEqual(was[field], own[field]) ||
    (own[field] === undefined && (isStatblockField(field) || ROLLED.includes(field)));
  return Object.keys({ ...was, ...own }).every(isAsRead);
}

export function mergeThing(merge: LevelMerge, plan: Plan, next: Fields): void {
  const [id, known] = [merge.idOf(plan), merge.match.things.get(plan)];
  const { read, placed } = known ?? {};
  const base = read?.unsure ? undefined : read;
  const whole = { subject: planLabel(plan), field: 'whole', before: placed?.plan, after: plan };
  if (!known) {
    if (merge.stored) merge.decide(id, whole);
    take(merge, id, plan, next);
    return;
  }
  const doubt = base ? 'edited' : 'unsure';
  const isAsBefore = (isWanted: (field: string) => boolean): boolean => {
    const [was, now] = [base, next].map(
      (fields) =>
        fields && only(fields, (field) => isWanted(field) && !(ROLLED.includes(field) && next[field] === undefined)),
    );
    return isEqual(was, now);
  };

  if (placed?.plan.kind === plan.kind) {
    const isOtherKind = base && base.kind !== plan.kind;
    mergeSameKind(merge, plan, placed, isOtherKind ? undefined : base, next);
    if (isOtherKind) merge.read[id] = base;
  } else if (!placed) {
    // The GM removed it, and is asked again only if its words change.
    if (isAsBefore((field) => field !== 'room')) merge.read[id] = { ...base, room: next.room };
    else if (merge.decide(id, { ...whole, doubt })) take(merge, id, plan, next);
    else merge.read[id] = next;
  } else if (isAsBefore((field) => !COMMON.includes(field))) {
    // The GM chose its kind.
    const mine = itemFields(itemOf(placed));
    const isFixed = (field: string): boolean => !COMMON.includes(field);
    merge.items.set(id, itemFrom(id, merge.mergeFields({ id, subject: whole.subject, base, next, mine, isFixed })));
  } else if (isPlayed(known)) {
    const isAdded = merge.decide(id, { ...whole, before: undefined, doubt });
    merge.read[id] = next;
    if (!isAdded) return;
    delete merge.read[id];
    merge.merged.ids.set(plan, `new ${id}`);
    take(merge, `new ${id}`, plan, next);
  } else if (merge.decide(id, { ...whole, doubt: isUntouched(known) ? undefined : doubt })) take(merge, id, plan, next);
  else merge.read[id] = next;
  // What was made by hand stays so, though a text may name it.
  if (!read) delete merge.read[id];
}

export function prune(merge: LevelMerge): void {
  const isPruning = merge.options.prune ?? merge.match.isWhole;
  const unplayed = new Set(merge.match.missing.flatMap((known) => (isPlayed(known) ? [] : known.id)));
  const supplies = new Set([...merge.items.values()].flatMap(({ id, supply }) => (unplayed.has(id) ? [] : supply)));
  for (const known of merge.match.missing) {
    const { id, read, placed } = known;
    if (!placed || isPlayed(known)) continue;
    let isLeaving = isPruning;
    if (isUntouched(known) && !supplies.has(id)) merge.merged.missing.push({ thing: placed, isLeaving });
    else if (isPruning) {
      const doubt = read?.unsure ? 'unsure' : 'edited';
      isLeaving = merge.decide(id, {
        subject: planLabel(placed.plan),
        field: 'whole',
        before: placed.plan,
        after: undefined,
        doubt,
      });
    }
    if (isLeaving) merge.items.delete(id);
    // One that is kept is the GM's own from now on.
    if (isLeaving || merge.match.isWhole) delete merge.read[id];
  }
}
