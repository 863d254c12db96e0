import { byId, type Entry, type Standing } from '../log/entry';
import { canSee, sidesFor, type Viewer } from '../log/gate';
import { present } from '../log/text';
import { LISTED, type Thing, type ThingRef, type ThingType } from '../log/things';
import { dependentsOf } from './append';
import { BATCH, type EntryRow, entryKey, LAST, type Tables, type ThingRow, thingKey, touchLink } from './schema';

export interface Span {
  /** Starts just past this entry. */
  after?: string;
  limit: number;
  oldestFirst?: boolean;
}

export interface Stretch {
  entries: Standing[];
  /** The `after` for the next stretch, unless this one reached the end. */
  next?: string;
}

function standingOf(row: EntryRow): Standing {
  return { entry: row.entry, struck: !!row.mark?.struck, void: !!row.void, markedBy: row.mark?.by };
}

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
    // Only notes are ever a phone's own, so other reads are spared that side.
    const sides = sidesFor(this.viewer).filter((side) => side !== 'own' || ref.type === 'note');
    return sides.map((side) => thingKey(this.campaign, side, ref));
  }

  private visible(rows: readonly (EntryRow | undefined)[]): Standing[] {
    return present(rows)
      .filter((row) => canSee(this.viewer, row.entry))
      .map(standingOf);
  }

  /** A revealed thing hides the secret one that it was copied from. */
  async thing<Type extends ThingType>(type: Type, id: string): Promise<Thing<Type> | undefined> {
    await this.storePending();
    const rows = await this.tables.things.bulkGet(this.keys({ type, id }));
    return present(rows.map(current<Type>))[0];
  }

  /** Newest first. */
  async shelf<Type extends ThingType>(type: Type, shelf = LISTED, limit = Infinity): Promise<Thing<Type>[]> {
    await this.storePending();
    const sides = await Promise.all(
      this.keys({ type, id: shelf }).map((key) => {
        const rows = this.tables.things.where('shelves').between(`${key}/`, `${key}/${LAST}`);
        return (limit === Infinity ? rows : rows.reverse().limit(limit)).toArray();
      }),
    );
    const [open = [], ...hidden] = sides.map((rows) => present(rows.map(current<Type>)));
    const secret = hidden.flat();
    if (secret.length === 0) return open.sort(byId).reverse();
    const twins = await this.tables.things.bulkGet(
      secret.map(({ id }) => thingKey(this.campaign, undefined, { type, id })),
    );
    return [...open, ...secret.filter((_, index) => !current(twins[index]))].sort(byId).reverse().slice(0, limit);
  }

  /** The total weight of a public shelf, such as the slots in a pack. */
  async total(type: ThingType, shelf = LISTED): Promise<number> {
    await this.storePending();
    return (await this.tables.totals.get(thingKey(this.campaign, undefined, { type, id: shelf })))?.total ?? 0;
  }

  async entries(ids: readonly string[]): Promise<Standing[]> {
    await this.storePending();
    return this.visible(await this.tables.entries.bulkGet(ids.map((id) => entryKey(this.campaign, id))));
  }

  async entry(id: string): Promise<Standing | undefined> {
    return (await this.entries([id]))[0];
  }

  async dependents(entry: Entry): Promise<Standing[]> {
    await this.storePending();
    return this.visible(await dependentsOf(this.tables, this.campaign, [entry.id]));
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

  /** A stretch of the whole log, or of the entries that touch some things. Newest first unless asked otherwise. */
  async stretch({ after, limit, oldestFirst }: Span, about?: readonly ThingRef[]): Promise<Stretch> {
    await this.storePending();
    const prefixes = about?.flatMap((ref) => this.keys(ref)).map((key) => touchLink(key, ''));
    const found = await Promise.all(
      (prefixes ?? [entryKey(this.campaign, '')]).map((prefix) => {
        const [low, high] = oldestFirst ? [after ?? '', LAST] : ['', after ?? LAST];
        const rows = this.tables.entries.where(about ? 'links' : 'key').between(prefix + low, prefix + high, false);
        return (oldestFirst ? rows : rows.reverse()).limit(limit).toArray();
      }),
    );
    const rows = found.flat().sort((first, second) => byId(first.entry, second.entry) * (oldestFirst ? 1 : -1));
    return { entries: this.visible(rows.slice(0, limit)), next: rows[limit - 1]?.entry.id };
  }
}
