import type { Fields } from '../../log/schemas/prep';
import { nameKey } from '../../log/text';
import type { Item, Layout, LevelPlan, Plan } from '../../log/things/plans';
import { OWN_SUPPLY } from '../../rules/machines/power';
import { ROLLED, withKeysAs } from './fields';
import type { Held } from './held';
import type { HeldLevel, Reading } from './held-level';
import { type Match, matchLevel } from './match';
import { itemOf, type Placed } from './prep';
import { isEqual, mergeField, UNKNOWN } from './three-way';

/** One difference that the text makes, or would make. */
export interface Change {
  id: string;
  subject: string;
  /** Or `whole`, when a thing comes, goes or changes its kind. */
  field: string;
  before: unknown;
  after: unknown;
  /** Why the GM is asked. Unless they say otherwise, it is then not taken. */
  doubt?: 'edited' | 'unsure' | 'reveals' | 'unpowered' | 'known';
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

const NO_MATCH: Match = { rooms: [], things: new Map(), missing: [], isWhole: false };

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

/** One level on its way through a merge: its three versions, and what has been decided so far. */
export class LevelMerge {
  readonly since?: Reading;
  readonly base: Reading;
  readonly read: Reading;
  readonly match: Match;
  readonly id: string;
  readonly items = new Map<string, Item>();
  readonly placed: Map<string, Placed>;
  /** The carcass whose lines give each type its statblock. */
  readonly sources = new Set<Plan>();

  constructor(
    readonly plan: LevelPlan,
    readonly stored: HeldLevel | undefined,
    readonly held: Held,
    readonly options: MergeOptions,
    readonly merged: Merged,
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
  decide(owner: string, change: Omit<Change, 'id' | 'isTaken'>): boolean {
    const id = `${owner} ${change.field}`;
    const isTaken = !change.doubt || !!this.options.answers?.[id];
    this.merged.changes.push({ ...change, id, isTaken });
    return isTaken;
  }

  /** A machine that is in play does not lose its power, or bring another out of hiding, on the text's word alone. */
  private riskOfSupply(id: string, supply: unknown): Change['doubt'] {
    const [machine, feeder] = [this.placed.get(id), `${supply}`];
    if (!machine || machine.hidden || supply === OWN_SUPPLY) return undefined;
    const isHidden = feeder.startsWith('new ') || (this.placed.get(feeder)?.hidden ?? this.held.hidden.has(feeder));
    if (isHidden) return machine.isUntraced ? undefined : 'reveals';
    return this.placed.has(feeder) || [...this.held.machines.values()].includes(feeder) ? undefined : 'unpowered';
  }

  private riskOf(id: string, field: string, after: unknown): Change['doubt'] {
    if (field === 'supply') return this.riskOfSupply(id, after);
    const isKnownKey = this.placed.get(id)?.keys?.some((key) => field === `key ${key.id}` && !key.secrecy);
    return isKnownKey && !after ? 'known' : undefined;
  }

  /** Returns the fields as they are to be, and keeps what the text said of them. */
  mergeFields({ id, subject, base, next, mine, isFixed }: Versions): Fields {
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
      const risk = this.riskOf(id, field, after);
      const doubt = risk ?? clash;
      if (this.decide(id, { subject, field, before, after, doubt })) fields[field] = after;
      else if (risk) read[field] = base?.[field];
      else fields[field] = kept;
    }
    this.read[id] = withKeysAs({}, read, '');
    return fields;
  }

  idOf(plan: Plan): string {
    return this.merged.ids.get(plan) ?? '';
  }
}
