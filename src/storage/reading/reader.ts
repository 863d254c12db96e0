import type { Entry, Standing } from '../../log/entry';
import { SOLE } from '../../log/folds/campaign';
import { canSeeRow, type Viewer } from '../../log/gate';
import { type Seating, SOLO } from '../../log/seats';
import { present } from '../../log/text';
import { LISTED, type Thing, type ThingRef, type ThingType } from '../../log/things/things';
import { readHeads } from '../authors';
import { dependentsOf, firstDependentsOf, needing } from '../dependents';
import { readEntryRows, readLosers } from '../entry-rows';
import { readMembership, seatingOf } from '../membership';
import { type EntryRow, type Heads, type Membership, type Tables, thingKey } from '../schema';
import { storesOf } from '../stores';
import type { Clearance } from './clearance';
import { eachBatch, type Page, readPage, type Span } from './pages';
import { readList, readThings, readTotals } from './read-things';
import type { Source } from './source';
import { standingsInView } from './standings';

/** One campaign as one viewer may see it, within one transaction. Screens read through nothing else. */
export class Reader {
  private readonly source: Source;

  constructor(
    protected readonly tables: Tables,
    readonly campaign: string,
    readonly viewer: Clearance,
  ) {
    this.source = { tables, campaign, viewer };
  }

  /** A writer stores its pending entries here, so that it reads what it has written. */
  protected async storePending(): Promise<void> {}

  /** Whose hands the phone is in. It differs from `viewer` only in an action, which reads everything. */
  get view(): Viewer {
    return this.viewer;
  }

  /** The GM's is only for a question whose answer gives no secret away. */
  seenBy(viewer: Clearance): Reader {
    return this.viewer === viewer ? this : new Reader(this.tables, this.campaign, viewer);
  }

  readMembership(): Promise<Membership | undefined> {
    return readMembership(this.tables, this.campaign);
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
    return readThings(this.source, type, ids);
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
  async list<Type extends ThingType>(
    type: Type,
    indexKey = LISTED,
    limit = Infinity,
    { revealedFirst = false } = {},
  ): Promise<Thing<Type>[]> {
    await this.storePending();
    const newest = await readList(this.source, type, indexKey, limit);
    if (revealedFirst) newest.sort((one, other) => Number(!!one.secrecy) - Number(!!other.secrecy));
    return newest.slice(0, limit);
  }

  /** The total weight under a public index key, such as the slots in a pack. */
  async total(type: ThingType, indexKey = LISTED): Promise<number> {
    await this.storePending();
    return (
      (await storesOf(this.tables).totals.get(thingKey(this.campaign, undefined, { type, id: indexKey })))?.total ?? 0
    );
  }

  /** The totals, other than 0, of the public index keys that start with a prefix, each by the rest of its name. */
  async totals(type: ThingType, prefix: string, limit: number): Promise<[indexKey: string, total: number][]> {
    await this.storePending();
    return readTotals(this.source, type, prefix, limit);
  }

  async entries(ids: readonly string[]): Promise<Standing[]> {
    await this.storePending();
    return standingsInView(this.source, await readEntryRows(this.tables, this.campaign, ids));
  }

  async entry(id: string): Promise<Standing | undefined> {
    return (await this.entries([id]))[0];
  }

  /** The entries that name this one among their own needs. */
  async needing({ id }: Entry): Promise<Standing[]> {
    await this.storePending();
    return standingsInView(this.source, await needing(this.tables, this.campaign, [id]));
  }

  protected walk(id: string): Promise<EntryRow[]> {
    return dependentsOf(this.tables, this.campaign, [id]);
  }

  /** Only those in view count towards `most`, so reaching it tells nothing of secrets. */
  async dependents({ id }: Entry, most?: number): Promise<Standing[]> {
    await this.storePending();
    const { tables, campaign, viewer } = this;
    const rows = most ? firstDependentsOf(tables, campaign, id, most, (row) => canSeeRow(viewer, row)) : this.walk(id);
    return standingsInView(this.source, await rows);
  }

  /** The actions that lost a clash, from some clock stamp on, newest first. */
  async losers(from: string, limit?: number): Promise<Standing[]> {
    await this.storePending();
    return standingsInView(this.source, await readLosers(this.tables, this.campaign, from, limit));
  }

  /** Every entry of the log, or every one about some things, oldest first. */
  async everything(about?: readonly ThingRef[]): Promise<Standing[]> {
    const all: Standing[] = [];
    await eachBatch(
      (span) => this.page(span, about),
      (batch) => all.push(...batch),
    );
    return all;
  }

  /** A page of the whole log, or of the entries that touch some things. Newest first unless asked otherwise. */
  async page(span: Span, about?: readonly ThingRef[]): Promise<Page> {
    await this.storePending();
    return readPage(this.source, span, about);
  }
}
