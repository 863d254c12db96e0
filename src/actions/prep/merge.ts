import { BLANK_STATBLOCK } from '../../log/folds/dissection';
import type { Fields } from '../../log/schemas/prep';
import { nameKey, present } from '../../log/text';
import {
  type CarcassPlan,
  feedersIn,
  type Item,
  type Layout,
  type LevelPlan,
  machineKey,
  type Plan,
  planName,
} from '../../log/things/plans';
import { OWN_SUPPLY } from '../../rules/machines/power';
import { clipped } from '../../rules/names';
import { unlikeType } from '../dissection/statblock-edits';
import { overlaid } from '../dissection/statblocks';
import {
  isKeyField,
  isStatblockField,
  itemFields,
  itemFrom,
  ROLLED,
  statblockFields,
  statblockFrom,
  withKeysAs,
} from './fields';
import { type Held, ORPHANED } from './held';
import type { HeldLevel, Reading } from './held-level';
import { isPlayed, type Known, type Match, matchLevel } from './match';
import { grouped } from './pairing';
import { itemOf, type Placed } from './prep';
import { planLabel } from './prepared';
import { keepPowered } from './supplies';
import { isEqual, mergeField, mergeOrder, UNKNOWN } from './three-way';

/** One difference that the text makes, or would make. */
export interface Change {
  id: string;
  subject: string;
  /** Or `whole`, when a thing comes, goes or changes its kind. */
  field: string;
  before: unknown;
  after: unknown;
  /** Why the GM is asked. Unless they say otherwise, it is then not taken. */
  doubt?: 'edited' | 'unsure' | 'reveals';
  isTaken: boolean;
}

export interface MergeOptions {
  /** Whether unplayed things that the notes no longer have are removed. By default, if the notes are the whole level. */
  prune?: boolean;
  /** Whether a level that the notes repeat under a new heading is renamed, or left beside a new one. */
  rename?: boolean;
  /** Whether to take the text, by the id of a change that is in doubt. */
  answers?: Readonly<Record<string, boolean>>;
  /** The level as it was written out to be edited. Such an edit is the GM's own, and no version of their notes. */
  since?: Reading;
}

/** How some notes meet what the campaign holds. The preview shows this, and `pasteNotes` stores it. */
export interface Merged {
  layout: Layout;
  /** What to keep for the next paste, by level. */
  readings: Map<string, Reading>;
  /** The levels that it updates, by id. */
  updated: Map<string, HeldLevel>;
  /** The id in the layout of each level and thing that the text has. */
  ids: Map<LevelPlan | Plan, string>;
  changes: Change[];
  /** Unplayed things that the text does not have, and whether they go. */
  missing: { thing: Placed; isLeaving: boolean }[];
}

const COMMON = ['name', 'room', 'note'];
const NO_MATCH: Match = { rooms: [], things: new Map(), missing: [], isWhole: false };

function only(fields: Fields, isWanted: (field: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([field, value]) => value !== undefined && isWanted(field)));
}

/** A thing's fields as they are merged. */
interface Versions {
  id: string;
  subject: string;
  /** Missing if no paste is known to have read it. */
  base?: Fields;
  next: Fields;
  mine: Fields;
  /** Fields that stay as they are, whatever the text says. */
  isFixed?: (field: string) => boolean;
}

class LevelMerge {
  private readonly since?: Reading;
  private readonly base: Reading;
  private readonly read: Reading;
  private readonly match: Match;
  private readonly id: string;
  private readonly items = new Map<string, Item>();
  private readonly placed: Map<string, Placed>;
  /** The carcass whose lines give each type its statblock. */
  private readonly sources = new Set<Plan>();

  constructor(
    private readonly plan: LevelPlan,
    private readonly stored: HeldLevel | undefined,
    private readonly held: Held,
    private readonly options: MergeOptions,
    private readonly merged: Merged,
  ) {
    this.since = stored && options.since?.level?.id === stored.level.id ? options.since : undefined;
    this.base = this.since ?? stored?.read ?? {};
    this.read = { ...this.base };
    this.match = stored ? matchLevel(plan, { ...stored, read: this.base }) : NO_MATCH;
    this.id = stored?.level.id ?? `new ${nameKey(plan.name)}`;
    this.placed = new Map(stored?.placed.map((thing) => [thing.id, thing]));
    for (const thing of this.placed.values()) this.items.set(thing.id, itemOf(thing));
  }

  /** Lists a change, and says whether it is made. */
  private decide(owner: string, change: Omit<Change, 'id' | 'isTaken'>): boolean {
    const id = `${owner} ${change.field}`;
    const isTaken = !change.doubt || !!this.options.answers?.[id];
    this.merged.changes.push({ ...change, id, isTaken });
    return isTaken;
  }

  /** Only GM and text together may bring a machine out of hiding, by making it the supply of one that is in play. */
  private reveals(id: string, supply: unknown): boolean {
    const [machine, feeder] = [this.placed.get(id), this.placed.get(`${supply}`)];
    const isHidden = feeder ? feeder.hidden : `${supply}`.startsWith('new ') || this.held.hidden.has(`${supply}`);
    return !!machine && !machine.hidden && !machine.isUntraced && isHidden;
  }

  /** Returns the fields as they are to be, and keeps what the text said of them. */
  private mergeFields({ id, subject, base, next, mine, isFixed }: Versions): Fields {
    const [fields, read] = [{ ...mine }, { ...(base ?? next) }];
    for (const field of Object.keys({ ...base, ...next, ...mine })) {
      if (isFixed?.(field) || (ROLLED.includes(field) && next[field] === undefined)) {
        read[field] = next[field] ?? read[field];
        continue;
      }
      const before = mine[field];
      const [kept, after] = mergeField(field, base ? base[field] : UNKNOWN, next[field], before);
      // Text that only agrees with a hand edit leaves it a hand edit, which older text must not undo.
      if (!isEqual(next[field], before)) read[field] = next[field];
      if (isEqual(after, before)) continue;
      const clash = isEqual(kept, after) ? undefined : base ? 'edited' : 'unsure';
      const doubt = field === 'supply' && this.reveals(id, after) ? 'reveals' : clash;
      if (this.decide(id, { subject, field, before, after, doubt })) fields[field] = after;
      else if (doubt === 'reveals') read[field] = base?.[field];
      else fields[field] = kept;
    }
    this.read[id] = withKeysAs(
      {},
      only(read, () => true),
      '',
    );
    return fields;
  }

  /** A type's first statblock is the type's. Any other only says how one carcass differs. */
  private mergeTypes(): void {
    const { types } = this.merged.layout;
    const carcasses = this.plan.rooms.flatMap(({ things }) => things.filter((plan) => plan.kind === 'carcass'));
    const stated = carcasses.filter(({ apart, statblock }) => !apart && !isEqual(statblock, BLANK_STATBLOCK));
    const given = new Map(this.plan.types.map((type) => [nameKey(type.name), { ...type, from: '' }]));
    for (const [key, alike] of grouped(stated, ({ type }) => nameKey(type))) {
      const { from = ORPHANED } = types.get(key) ?? {};
      const source = (alike.find((plan) => this.idOf(plan) === from) ?? alike[0]) as CarcassPlan;
      const isFromOldFile = from === '' && this.stored?.hasReading === false;
      const isOurs = from === ORPHANED || isFromOldFile || this.placed.has(from) || this.base[`type ${key}`];
      if (given.has(key) || !isOurs) continue;
      given.set(key, { name: source.type, statblock: source.statblock, from: this.idOf(source) });
      this.sources.add(source);
    }
    given.delete('');
    for (const [key, type] of given) {
      const [id, known] = [`type ${key}`, types.get(key)];
      const next = statblockFields(overlaid(type.statblock));
      const base = this.base[id];
      const mine = known ? statblockFields(overlaid(known.statblock)) : base && {};
      if (!mine) this.read[id] = next;
      const fields = mine ? this.mergeFields({ id, subject: `Every ${type.name}`, base, next, mine }) : next;
      if (known && isEqual(fields, mine)) continue;
      types.set(key, {
        name: known?.name ?? type.name,
        statblock: statblockFrom(fields),
        from: type.from || (known?.from ?? ''),
      });
    }
  }

  private idOf(plan: Plan): string {
    return this.merged.ids.get(plan) ?? '';
  }

  private typeFields(types: Layout['types'], { type }: Fields): Fields {
    return statblockFields(types.get(nameKey(`${type ?? ''}`))?.statblock ?? BLANK_STATBLOCK);
  }

  /** The text's version of a thing, in place of whatever was there. */
  private take(id: string, plan: Plan, next: Fields): void {
    const { types } = this.merged.layout;
    const own =
      plan.kind === 'carcass' && !plan.apart
        ? { ...plan, statblock: unlikeType(plan.statblock, types.get(nameKey(plan.type))?.statblock) }
        : plan;
    this.items.set(id, { id, room: `${next.room}`, supply: next.supply as Item['supply'], plan: own });
    this.read[id] = next;
  }

  private mergeSameKind(plan: Plan, placed: Placed, base: Fields | undefined, text: Fields): void {
    const own = itemFields(itemOf(placed));
    const was = base && withKeysAs(own, base, 'gone');
    const next = withKeysAs({ ...own, ...was }, text, 'new');
    const inherited = only(this.typeFields(this.held.types, own), (field) => field in next);
    // Its HD are not kept, but its hp show whether they have been set by hand since they were rolled.
    const spiritHd = own['works.spiritHp'] === was?.['works.spiritHp'] ? was?.spiritHd : undefined;
    const mine: Fields = { ...inherited, ...own, spiritHd: was ? spiritHd : next.spiritHd };
    const isKnownKey = (field: string): boolean =>
      !!placed.keys?.some(({ id, secrecy }) => field === `key ${id}` && !secrecy);
    const isFixed = (field: string): boolean =>
      isStatblockField(field)
        ? !(field in own) && (this.sources.has(plan) || !(field in next))
        : isKeyField(field) && !(field in next) && isKnownKey(field);
    const fields = this.mergeFields({ id: placed.id, subject: planLabel(placed.plan), base: was, next, mine, isFixed });

    const ofType = this.typeFields(this.merged.layout.types, fields);
    const isOwn = (field: string): boolean => {
      if (field === 'spiritHd') return fields.spiritHd !== mine.spiritHd;
      if (!isStatblockField(field) || isEqual(fields[field], own[field])) return true;
      return !isFixed(field) && !isEqual(fields[field], ofType[field]);
    };
    this.items.set(placed.id, itemFrom(placed.id, only(fields, isOwn)));
  }

  private isUntouched({ read, placed }: Known): boolean {
    if (!read || read.unsure || !placed) return false;
    const own = itemFields(itemOf(placed));
    const was = withKeysAs(own, read, 'gone');
    const isAsRead = (field: string): boolean =>
      isEqual(was[field], own[field]) ||
      (own[field] === undefined && (isStatblockField(field) || ROLLED.includes(field)));
    return Object.keys({ ...was, ...own }).every(isAsRead);
  }

  private mergeThing(plan: Plan, next: Fields): void {
    const [id, known] = [this.idOf(plan), this.match.things.get(plan)];
    const { read, placed } = known ?? {};
    const base = read?.unsure ? undefined : read;
    const whole = { subject: planLabel(plan), field: 'whole', before: placed?.plan, after: plan };
    if (!known) {
      if (this.stored) this.decide(id, whole);
      this.take(id, plan, next);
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
      this.mergeSameKind(plan, placed, isOtherKind ? undefined : base, next);
      if (isOtherKind) this.read[id] = base;
    } else if (!placed) {
      if (!isAsBefore((field) => field !== 'room') && this.decide(id, { ...whole, doubt })) this.take(id, plan, next);
      else this.read[id] = next;
    } else if (isAsBefore((field) => !COMMON.includes(field))) {
      // The GM chose its kind.
      const mine = itemFields(itemOf(placed));
      const isFixed = (field: string): boolean => !COMMON.includes(field);
      this.items.set(id, itemFrom(id, this.mergeFields({ id, subject: whole.subject, base, next, mine, isFixed })));
    } else if (isPlayed(known)) {
      const isAdded = this.decide(id, { ...whole, before: undefined, doubt });
      this.read[id] = next;
      if (!isAdded) return;
      delete this.read[id];
      this.merged.ids.set(plan, `new ${id}`);
      this.take(`new ${id}`, plan, next);
    } else if (this.decide(id, { ...whole, doubt: this.isUntouched(known) ? undefined : doubt }))
      this.take(id, plan, next);
    else this.read[id] = next;
    // What was made by hand stays so, though a text may name it.
    if (!read) delete this.read[id];
  }

  private prune(): void {
    const isPruning = this.options.prune ?? this.match.isWhole;
    const supplies = new Set(
      [...this.items.values()].flatMap(({ id, supply }) =>
        this.match.missing.some((known) => known.id === id && !isPlayed(known)) ? [] : supply,
      ),
    );
    for (const known of this.match.missing) {
      const { id, read, placed } = known;
      if (!placed || isPlayed(known)) continue;
      let isLeaving = isPruning;
      if (this.isUntouched(known) && !supplies.has(id)) this.merged.missing.push({ thing: placed, isLeaving });
      else if (isPruning) {
        const doubt = read?.unsure ? 'unsure' : 'edited';
        isLeaving = this.decide(id, {
          subject: planLabel(placed.plan),
          field: 'whole',
          before: placed.plan,
          after: undefined,
          doubt,
        });
      }
      if (isLeaving) this.items.delete(id);
      // One that is kept is the GM's own from now on.
      if (isLeaving || this.match.isWhole) delete this.read[id];
    }
  }

  private layOut(roomIds: readonly string[]): void {
    const { layout } = this.merged;
    const labels = new Map(this.stored?.rooms.map(({ id, label }) => [id, label]));
    const listIn = (id: string, field: string): string[] => (this.base[id]?.[field] as string[] | undefined) ?? [];
    const held = grouped(this.placed.values(), ({ room }) => room.id);
    // A level with no reading may have been put in any order by hand.
    const wasOrdered = this.base.level ? listIn('level', 'rooms') : roomIds;
    const [order, rooms] = mergeOrder(wasOrdered, roomIds, [...labels.keys()]);
    this.read.level = { rooms };

    const itemsIn = grouped(this.items.values(), ({ room }) => room);
    const pasted = new Map(roomIds.map((id, index) => [id, this.plan.rooms[index]]));
    for (const id of order) {
      const [room, label, key] = [pasted.get(id), labels.get(id), `room ${id}`];
      const mine = (held.get(id) ?? []).map((thing) => thing.id);
      const [ids, things] = mergeOrder(
        listIn(key, 'things'),
        (room?.things ?? []).map((plan) => this.idOf(plan)),
        mine,
      );
      const isRenumbered = room && room.label !== (this.base[key]?.label ?? label) && room.label !== label;
      if (isRenumbered && label !== undefined)
        this.decide(id, { subject: `Room ${label}`.trim(), field: 'label', before: label, after: room.label });
      if (room) this.read[key] = { label: isRenumbered ? room.label : (this.base[key]?.label ?? label), things };
      layout.rooms.push({ id, level: this.id, label: isRenumbered ? room.label : (label ?? '') });
      const here = new Map(itemsIn.get(id)?.map((item) => [item.id, item]));
      layout.items.push(...present([...new Set([...ids, ...here.keys()])].map((each) => here.get(each))));
    }
  }

  private nameLevel(): void {
    const { name, within } = this.plan;
    const level = this.stored?.level;
    const isTaken = this.held.names.has(nameKey(name));
    const fresh = isTaken && within ? clipped(`${within}: ${name}`) : name;
    const isKnownAs = [level?.heading, level?.name].some(
      (each) => each !== undefined && [name, fresh].map(nameKey).includes(nameKey(each)),
    );
    this.merged.layout.levels.push(
      level && isKnownAs
        ? { id: this.id, name: level.name, heading: level.heading ?? fresh, within: within ?? level.within }
        : { id: this.id, name: fresh, heading: this.since ? level?.heading : fresh, within: within ?? level?.within },
    );
  }

  run(): void {
    const { plan: level, merged, stored } = this;
    const repeats = new Map<string, number>();
    /** Stays the same while other lines are edited, so that the GM's taps in the preview do. */
    function newId(words: string): string {
      repeats.set(words, (repeats.get(words) ?? 0) + 1);
      return `new ${nameKey(level.name)}/${words}/${repeats.get(words)}`;
    }
    const roomIds = level.rooms.map(({ label }, index) => this.match.rooms[index] ?? newId(label));
    merged.ids.set(level, this.id);
    for (const { label, things } of level.rooms) {
      for (const plan of things)
        merged.ids.set(plan, this.match.things.get(plan)?.id ?? newId(`${label}/${planName(plan)}`));
    }
    this.mergeTypes();
    const feeders = feedersIn(level);
    const supplyOf = (plan: Plan): Item['supply'] => {
      if (plan.kind !== 'machine') return undefined;
      const feeder = feeders.get(plan);
      if (feeder) return this.idOf(feeder);
      return plan.fedBy ? (this.held.machines.get(machineKey(plan.fedBy)) ?? null) : OWN_SUPPLY;
    };
    for (const [index, { things }] of level.rooms.entries()) {
      for (const plan of things)
        this.mergeThing(plan, itemFields({ plan, room: roomIds[index] ?? '', supply: supplyOf(plan) }));
    }
    this.prune();
    keepPowered(this.items, this.placed);
    this.layOut(roomIds);
    this.nameLevel();
    merged.readings.set(this.id, stored && this.since ? stored.read : this.read);
    if (stored) merged.updated.set(this.id, stored);
  }
}

/** Merges three ways: what the last paste read, what this one reads, and the level as it stands. */
export function mergeNotes(levels: readonly LevelPlan[], held: Held, options: MergeOptions = {}): Merged {
  const layout: Layout = { levels: [], rooms: [], items: [], types: new Map(held.types) };
  const merged: Merged = { layout, readings: new Map(), updated: new Map(), ids: new Map(), changes: [], missing: [] };
  for (const level of levels) {
    const key = nameKey(level.name);
    const isDeclined = options.rename === false && held.retitled.includes(key);
    new LevelMerge(level, isDeclined ? undefined : held.levels.get(key), held, options, merged).run();
  }
  return merged;
}
