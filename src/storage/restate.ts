import { positionOf } from '../log/amendments';
import { byId, isSame, type Short } from '../log/entry';
import { changesOf } from '../log/kinds/all';
import { type Force, forceOf } from '../log/marks';
import { present } from '../log/text';
import { authorLink, authorOf } from './authors';
import { dependentsOf } from './dependents';
import { readEntryRows } from './entry-rows';
import {
  BATCH,
  clashLink,
  type EntryRow,
  needLink,
  type Progress,
  positionLink,
  type Tables,
  thingKey,
  touchLink,
} from './schema';
import { storesOf } from './stores';
import { refold } from './things/refold';

export function linksOf(campaign: string, { entry, loss }: Pick<EntryRow, 'entry' | 'loss'>): string[] {
  const position = positionOf(entry);
  return present([
    ...changesOf(entry).map((change) => touchLink(thingKey(campaign, entry.secrecy, change), entry.id)),
    ...entry.needs.map((id) => needLink(campaign, id)),
    position !== entry.id && positionLink(campaign, position),
    !entry.secrecy && authorLink(campaign, authorOf(entry), entry.id),
    loss && clashLink(campaign, entry.id),
  ]);
}

/** Brings what a row derives from its mark and its needs up to date. False if it was already. */
export function reconsider(row: EntryRow, needs: readonly Force[]): boolean {
  const force = forceOf(row, needs);
  const fields = Object.keys(force) as (keyof Force)[];
  const differing = fields.filter((field) => !isSame(force[field], row[field] || undefined));
  for (const field of differing) Object.assign(row, { [field]: force[field] });
  return differing.length > 0;
}

/** Rows that are new to a campaign, or have been marked or judged, and are not stored yet. */
export class Restating {
  /** By id, with any rows that they need. */
  readonly rows = new Map<string, EntryRow>();
  private readonly added = new Set<string>();
  private readonly altered = new Set<string>();

  constructor(
    private readonly tables: Tables,
    private readonly campaign: string,
  ) {}

  add(row: EntryRow): void {
    this.rows.set(row.entry.id, row);
    this.added.add(row.entry.id);
  }

  alter(row: EntryRow): void {
    this.rows.set(row.entry.id, row);
    if (!this.added.has(row.entry.id)) this.altered.add(row.entry.id);
  }

  async loadNeeds(ids: Iterable<string>): Promise<void> {
    const { tables, campaign, rows } = this;
    const absent = new Set([...ids].flatMap((id) => rows.get(id)?.entry.needs ?? []).filter((id) => !rows.has(id)));
    if (absent.size === 0) return;
    for (const row of present(await readEntryRows(tables, campaign, [...absent]))) rows.set(row.entry.id, row);
  }

  /** Oldest first, so that each entry's needs are settled before it. */
  private async affected(walked?: ReadonlyMap<string, EntryRow[]>): Promise<EntryRow[]> {
    const { tables, campaign, rows, altered } = this;
    const affected = new Set([...altered, ...this.added]);
    const unwalked = [...altered].filter((id) => !walked?.has(id));
    const known = [...altered].flatMap((id) => walked?.get(id) ?? []);
    for (const row of [...known, ...(await dependentsOf(tables, campaign, unwalked))]) {
      if (!rows.has(row.entry.id)) rows.set(row.entry.id, row);
      affected.add(row.entry.id);
    }
    await this.loadNeeds(affected);
    return present([...affected].map((id) => rows.get(id))).sort((one, other) => byId(one.entry, other.entry));
  }

  /** Stores them with all that follows for what needs them, and for things. Returns the shorts of those things. */
  async store(progress?: Progress, walked?: ReadonlyMap<string, EntryRow[]>): Promise<Short[]> {
    const { tables, campaign, rows, added, altered } = this;
    const changed: EntryRow[] = [];
    const flipped: EntryRow[] = [];
    for (const row of await this.affected(walked)) {
      const { id, needs } = row.entry;
      const wasInForce = !added.has(id) && !row.void;
      const hasMoved = reconsider(row, present(needs.map((needed) => rows.get(needed))));
      if (hasMoved || added.has(id) || altered.has(id)) changed.push(row);
      if (wasInForce === !!row.void) flipped.push(row);
    }
    for (const row of changed) row.links = linksOf(campaign, row);
    // One undo can void thousands. In batches, the page can draw between them.
    for (const total = changed.length; changed.length > BATCH; ) {
      await storesOf(tables).entries.bulkPut(changed.splice(0, BATCH));
      progress?.(total - changed.length, total);
    }
    const [, shorts] = await Promise.all([
      storesOf(tables).entries.bulkPut(changed),
      refold(tables, campaign, flipped, altered.size === 0),
    ]);
    return shorts;
  }
}
