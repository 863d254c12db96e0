import { amendmentOf, positionOf } from '../log/amendments';
import { byId, type Entry, type Standing } from '../log/entry';
import { SOLE } from '../log/folds/campaign';
import { shelvesOf } from '../log/folds/shelves';
import { canSeeRow, sidesFor, type Viewer } from '../log/gate';
import { type Seating, SOLO } from '../log/seats';
import { present } from '../log/text';
import { LISTED, type Thing, type ThingRef, type ThingType } from '../log/things';
import { withholds, withTwin } from '../log/twins';
import { readHeads } from './authors';
import { dependentsOf, firstDependentsOf } from './dependents';
import { seatingOf } from './membership';
import {
  BATCH,
  type EntryRow,
  entryKey,
  type Heads,
  LAST,
  type Membership,
  positionLink,
  type Tables,
  type ThingRow,
  thingKey,
  touchLink,
} from './schema';
import { readThingRows } from './thing-rows';

export interface Span {
  /** Starts just past this entry. */
  after?: string;
  limit: number;
  oldestFirst?: boolean;
  /** By `positionOf`, in place of id. */
  asListed?: boolean;
}

export interface Stretch {
  entries: Standing[];
  /** The `after` for the next stretch, unless this one reached the end. */
  next?: string;
}

/** A row, with its position as `id`. */
interface Located {
  id: string;
  row: EntryRow;
}

/** Only notes are ever a phone's own, so other reads are spared that side. */
const NOTE_TYPES: ThingType[] = ['note', 'replacements'];

function current<Type extends ThingType>(row: ThingRow | undefined): Thing<Type> | undefined {
  return row?.snapshots.at(-1)?.thing as Thing<Type> | undefined;
}

/** One campaign as one viewer may see it, within one transaction. Screens read through nothing else. */
export class Reader {
  constructor(
    protected readonly tables: Tables,
    readonly campaign: string,
    readonly viewer: Viewer,
  ) {}

  /** A writer stores its pending entries here, so that it reads what it has written. */
  protected async storePending(): Promise<void> {}

  private keys(ref: ThingRef): string[] {
    const sides = sidesFor(this.viewer).filter((side) => side !== 'own' || NOTE_TYPES.includes(ref.type));
    return sides.map((side) => thingKey(this.campaign, side, ref));
  }

  /** Whose hands the phone is in. It differs from `viewer` only in an action, which reads everything. */
  get view(): Viewer {
    return this.viewer;
  }

  private async visible(found: readonly (EntryRow | undefined)[]): Promise<Standing[]> {
    const standings = present(found)
      .filter((row) => canSeeRow(this.viewer, row))
      .map(({ entry, mark, void: isVoid, veiled }) => ({
        entry,
        written: entry,
        struck: !!mark?.struck,
        void: !!isVoid,
        veiled,
        markedBy: mark?.by,
      }));
    const amendable = standings.flatMap((standing) => {
      const amendment = amendmentOf(standing.entry);
      return amendment ? { standing, amendment, key: thingKey(this.campaign, standing.entry.secrecy, amendment) } : [];
    });
    if (amendable.length === 0) return standings;
    const rows = await readThingRows(
      this.tables,
      amendable.map(({ key }) => key),
    );
    for (const [index, { standing, amendment }] of amendable.entries()) {
      const state = current(rows[index]);
      if (state) standing.entry = amendment.apply(state as never);
    }
    return standings;
  }

  /** For a question whose answer gives no secret away. */
  withSecrets(): Reader {
    return this.viewer === 'gm' ? this : new Reader(this.tables, this.campaign, 'gm');
  }

  readMembership(): Promise<Membership | undefined> {
    return this.tables.memberships.get(this.campaign);
  }

  async seating(): Promise<Seating> {
    const membership = await this.readMembership();
    return membership?.game ? seatingOf(membership, await this.thing('game', SOLE)) : SOLO;
  }

  async heads(): Promise<Heads> {
    await this.storePending();
    return readHeads(this.tables, this.campaign);
  }

  /** A revealed thing hides the secret one that it was copied from. */
  async things<Type extends ThingType>(type: Type, ids: readonly string[]): Promise<(Thing<Type> | undefined)[]> {
    await this.storePending();
    const keys = ids.map((id) => this.keys({ type, id }));
    const rows = await readThingRows(this.tables, keys.flat());
    return keys.map(({ length }, index) => {
      const [thing, twin] = present(rows.slice(index * length, (index + 1) * length).map(current<Type>));
      return thing && withTwin(thing, twin);
    });
  }

  async thing<Type extends ThingType>(type: Type, id: string): Promise<Thing<Type> | undefined> {
    return (await this.things(type, [id]))[0];
  }

  /** Things of any types, each once, leaving out those that do not exist. */
  async several(refs: readonly ThingRef[]): Promise<{ type: ThingType; thing: Thing }[]> {
    const ids = new Map<ThingType, Set<string>>();
    for (const { type, id } of refs) ids.set(type, (ids.get(type) ?? new Set<string>()).add(id));
    const found = [...ids].map(async ([type, each]) =>
      present(await this.things(type, [...each])).map((thing) => ({ type, thing })),
    );
    return (await Promise.all(found)).flat();
  }

  /** Newest first. `revealedFirst` keeps a level of hidden prep from burying what is in play. */
  async shelf<Type extends ThingType>(
    type: Type,
    shelf = LISTED,
    limit = Infinity,
    { revealedFirst = false } = {},
  ): Promise<Thing<Type>[]> {
    await this.storePending();
    const sides = await Promise.all(
      this.keys({ type, id: shelf }).map((key) => {
        const rows = this.tables.things.where('shelves').between(`${key}/`, `${key}/${LAST}`);
        return (limit === Infinity ? rows : rows.reverse().limit(limit)).toArray();
      }),
    );
    const [open = [], ...hidden] = sides.map((rows) => present(rows.map(current<Type>)));
    const listed = new Map([...hidden.flat(), ...open].map((thing) => [thing.id, thing]));
    const partial = [...listed.values()].filter((thing) => thing.secrecy || withholds(thing));
    for (const whole of partial.length > 0
      ? present(
          await this.things(
            type,
            partial.map(({ id }) => id),
          ),
        )
      : []) {
      // Its public side may have moved to other shelves since it was revealed.
      if (shelf in shelvesOf(type, whole)) listed.set(whole.id, whole);
      else listed.delete(whole.id);
    }
    const newest = [...listed.values()].sort(byId).reverse();
    if (revealedFirst) newest.sort((one, other) => Number(!!one.secrecy) - Number(!!other.secrecy));
    return newest.slice(0, limit);
  }

  /** The total weight of a public shelf, such as the slots in a pack. */
  async total(type: ThingType, shelf = LISTED): Promise<number> {
    await this.storePending();
    return (await this.tables.totals.get(thingKey(this.campaign, undefined, { type, id: shelf })))?.total ?? 0;
  }

  /** The totals, other than 0, of the public shelves that start with a prefix, each by the rest of its name. */
  async totals(type: ThingType, prefix: string, limit: number): Promise<[shelf: string, total: number][]> {
    await this.storePending();
    const start = thingKey(this.campaign, undefined, { type, id: prefix });
    const rows = await this.tables.totals
      .where('key')
      .between(start, start + LAST)
      .limit(limit)
      .toArray();
    return rows.map(({ key, total }) => [key.slice(start.length), total]);
  }

  async entries(ids: readonly string[]): Promise<Standing[]> {
    await this.storePending();
    return this.visible(await this.tables.entries.bulkGet(ids.map((id) => entryKey(this.campaign, id))));
  }

  async entry(id: string): Promise<Standing | undefined> {
    return (await this.entries([id]))[0];
  }

  /** Only those in view count towards `most`, so reaching it tells nothing of secrets. */
  async dependents({ id }: Entry, most?: number): Promise<Standing[]> {
    await this.storePending();
    const { tables, campaign, viewer } = this;
    const rows = most
      ? firstDependentsOf(tables, campaign, id, most, (row) => canSeeRow(viewer, row))
      : dependentsOf(tables, campaign, [id]);
    return this.visible(await rows);
  }

  /** Every entry of the log, or every one about some things, a batch at a time and oldest first. */
  async eachBatch(take: (batch: Standing[]) => unknown, about?: readonly ThingRef[]): Promise<void> {
    let after: string | undefined;
    do {
      const { entries, next } = await this.stretch({ after, limit: BATCH, oldestFirst: true }, about);
      take(entries);
      after = next;
    } while (after);
  }

  async everything(about?: readonly ThingRef[]): Promise<Standing[]> {
    const all: Standing[] = [];
    await this.eachBatch((batch) => all.push(...batch), about);
    return all;
  }

  /** The rows whose index values go on from a prefix with a position in the span. */
  private async along(
    index: 'key' | 'links',
    prefix: string,
    { after, limit, oldestFirst }: Span,
    position = (entry: Entry): string => entry.id,
  ): Promise<Located[]> {
    const [low, high] = oldestFirst ? [after ?? '', LAST] : ['', after ?? LAST];
    const range = this.tables.entries.where(index).between(prefix + low, prefix + high, false);
    const rows = await (oldestFirst ? range : range.reverse()).limit(limit).toArray();
    return rows.map((row) => ({ id: position(row.entry), row }));
  }

  /** A stretch of the whole log, or of the entries that touch some things. Newest first unless asked otherwise. */
  async stretch(span: Span, about?: readonly ThingRef[]): Promise<Stretch> {
    await this.storePending();
    const { limit, oldestFirst } = span;
    const asListed = span.asListed && !about;
    const found = await Promise.all([
      ...(about?.flatMap((ref) => this.keys(ref)).map((key) => this.along('links', touchLink(key, ''), span)) ?? [
        this.along('key', entryKey(this.campaign, ''), span),
      ]),
      asListed ? this.along('links', positionLink(this.campaign, ''), span, positionOf) : [],
    ]);
    const located = found.flat().sort((first, second) => byId(first, second) * (oldestFirst ? 1 : -1));
    const rows = located
      .slice(0, limit)
      .flatMap(({ id, row }) => (asListed && id !== positionOf(row.entry) ? [] : row));
    return { entries: await this.visible(rows), next: located[limit - 1]?.id };
  }
}
