import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { BLANK_SPOT } from '../../log/folds/prep';
import type { Fields } from '../../log/schemas/prep';
import type { Item, Layout, MachinePlan } from '../../log/things/plans';
import type { Thing } from '../../log/things/things';
import { isOperable, OWN_SUPPLY } from '../../rules/machines/power';
import type { Journal } from '../../storage/journal';
import type { Progress } from '../../storage/schema';
import { saveType } from '../dissection/statblock-edits';
import { beside, readSlot } from '../lookup';
import { itemFields, rolledFields } from './fields';
import type { HeldLevel, Reading } from './held-level';
import type { Merged } from './level-merge';
import { grouped } from './pairing';
import { itemOf, type Placed } from './prep';
import { withWords } from './rooms';
import { removeThing, storeCarcass, storeMachine, storeRoute } from './store-thing';
import { isEqual } from './three-way';

const AT_ONCE = 200;

type Stored = Pick<Merged, 'layout' | 'readings' | 'updated'>;

/** A thing of another kind is another thing, and so is a hidden machine that needs other dice rolled for it. */
function isRemade({ plan }: Item, { plan: before, hidden }: Placed): boolean {
  if (plan.kind !== 'machine' || before.kind !== 'machine') return plan.kind !== before.kind;
  const sort = ({ card }: typeof plan): string => (isOperable(card) ? 'machine' : card.role);
  return hidden && sort(plan) !== sort(before);
}

function differs(item: Item, old: Placed): boolean {
  const unplaced = (each: Item): Fields => ({ ...itemFields(each), room: '', note: [] });
  return !isEqual(unplaced(item), unplaced(itemOf(old)));
}

/** Numbers for a list, which leave each as it is if it is still in order. */
function ordersFor(stored: readonly (number | undefined)[]): number[] {
  let last = -1;
  return stored.map((order = -1) => {
    last = Math.max(order, last + 1);
    return last;
  });
}

/** Writes whatever differs between a layout and the levels that it was made from. */
export class Storing {
  private readonly placed: Map<string, Placed>;
  /** The stored id of each level, room and thing, by its id in the layout. */
  private readonly ids = new Map<string, string>();

  constructor(
    private readonly journal: Journal,
    private readonly merged: Stored,
    private readonly types: Layout['types'],
  ) {
    this.placed = new Map(
      [...merged.updated.values()].flatMap(({ placed }) => placed.map((thing) => [thing.id, thing])),
    );
  }

  idOf(id: string): string {
    return this.ids.get(id) ?? id;
  }

  private oldOf(item: Item): Placed | undefined {
    const old = this.placed.get(item.id);
    return old && !isRemade(item, old) ? old : undefined;
  }

  /** Makes all that is stored part of one entry, and returns it. `head` writes that entry. */
  async run(head: (of?: Entry) => Entry, progress?: Progress): Promise<Entry> {
    const { journal } = this;
    const touchesPublic = this.merged.layout.items.some((item) => {
      const old = this.oldOf(item);
      return old && !old.hidden && item.plan.kind !== 'note' && differs(item, old);
    });
    // A public entry cannot be part of a secret one.
    const revision = touchesPublic ? journal.write('revision', {}, { quiet: true, tells: 'prep' }) : undefined;
    const entry = head(revision);
    await journal.asPartOf(revision ?? entry, async () => {
      await this.storeThings(progress);
      this.storeTypes();
      await this.storeLevels();
    });
    return entry;
  }

  private async storeThing(item: Item, supply: string | null, symptoms?: Thing<'table'>): Promise<string> {
    const [{ journal }, { plan }, old] = [this, item, this.oldOf(item)];
    if (old && !differs({ ...item, supply: item.supply && supply }, old)) return old.id;
    if (plan.kind === 'note') return old?.id ?? journal.newId({ secret: true });
    if (plan.kind === 'carcass') return storeCarcass(journal, plan, old);
    return plan.kind === 'route' ? storeRoute(journal, plan, old) : storeMachine(journal, plan, supply, symptoms, old);
  }

  /** Side by side, so that they share reads and writes, and each machine after the one that feeds it. */
  private async storeThings(progress?: Progress): Promise<void> {
    const { journal, ids } = this;
    const { items } = this.merged.layout;
    const staying = new Set(items.map((item) => this.oldOf(item)));
    const leaving = [...this.placed.values()].filter((old) => !staying.has(old));
    await Promise.all(leaving.map(({ plan, id }) => removeThing(journal, plan.kind, id)));

    const symptoms = await readSlot(journal, 'symptoms');
    const machines = new Set(items.flatMap(({ id, plan }) => (plan.kind === 'machine' ? id : [])));
    const supplyOf = async (item: Item): Promise<string | null> => {
      const { supply = null } = item;
      if (!supply || supply === OWN_SUPPLY || machines.has(supply)) return supply && this.idOf(supply);
      if (supply === this.oldOf(item)?.supply) return supply;
      return (await journal.thing('machine', supply))?.removed === false ? supply : null;
    };
    const isReady = ({ id, supply }: Item): boolean =>
      !ids.has(id) && (!machines.has(supply ?? '') || ids.has(supply ?? ''));
    for (let batch = items.filter(isReady); batch.length > 0; batch = items.filter(isReady)) {
      const some = batch.slice(0, AT_ONCE);
      const supplies = await Promise.all(some.map(supplyOf));
      await Promise.all(
        some.map(async (item, index) =>
          ids.set(item.id, await this.storeThing(item, supplies[index] ?? null, symptoms)),
        ),
      );
      await journal.storePending();
      progress?.(ids.size, items.length);
    }
  }

  private storeTypes(): void {
    for (const [key, { name, statblock, from }] of this.merged.layout.types) {
      if (!isEqual(statblock, this.types.get(key)?.statblock)) saveType(this.journal, name, statblock, this.idOf(from));
    }
  }

  private async storeLevels(): Promise<void> {
    const { journal, merged } = this;
    const roomsOf = grouped(merged.layout.rooms, ({ level }) => level);
    const itemsOf = grouped(merged.layout.items, ({ room }) => room);
    const rolled = await this.readRolled();
    for (const { id: planned, ...fields } of merged.layout.levels) {
      const held = merged.updated.get(planned);
      const id = held?.level.id ?? journal.newId({ secret: true });
      this.ids.set(planned, id);
      const set = held ? changedFields(held.level, fields) : fields;
      const data = { id, name: held?.level.name ?? fields.name, set };
      const entry = isEmpty(set)
        ? undefined
        : journal.write('level', data, held ? beside(held.level) : { secrecy: 'gm' });
      const origin = held?.level ?? entry?.id;

      const rooms = roomsOf.get(planned) ?? [];
      const stored = new Map(held?.rooms.map((room) => [room.id, room]));
      const orders = ordersFor(rooms.map((room) => stored.get(room.id)?.order));
      for (const [index, { id: roomId, label }] of rooms.entries()) {
        const [room, place] = [stored.get(roomId), { level: id, label, order: orders[index] ?? 0 }];
        const edit = {
          set: room ? changedFields(room, place) : place,
          spots: this.spotChanges(itemsOf.get(roomId) ?? [], room),
        };
        if (isEmpty(edit.set) && isEmpty(edit.spots)) continue;
        this.ids.set(roomId, room?.id ?? journal.newId({ secret: true }));
        journal.write(
          'room',
          { id: this.idOf(roomId), name: label || fields.name, ...edit },
          { needs: [origin, room], secrecy: 'gm' },
        );
      }
      const read = this.readingChanges(merged.readings.get(planned) ?? {}, rolled, held);
      if (!held?.hasReading || !isEmpty(read))
        journal.write('reading', { level: id, fields: read }, { needs: [origin], secrecy: 'gm' });
    }
  }

  private spotChanges(items: readonly Item[], room?: Thing<'room'>): Data<'room'>['spots'] {
    const before = room?.spots ?? {};
    // A thing that was removed by hand keeps its place, in case that is undone.
    const changes: Data<'room'>['spots'] = Object.fromEntries(
      Object.keys(before).flatMap((id) => (this.placed.has(id) ? [[id, null]] : [])),
    );
    const orders = ordersFor(items.map(({ id }) => before[id]?.order));
    for (const [index, item] of items.entries()) {
      const [id, { kind, name, note }] = [this.idOf(item.id), item.plan];
      const worded = withWords(this.oldOf(item)?.spot ?? BLANK_SPOT, { name: kind === 'note' ? name : '', note });
      const spot = { ...worded, kind, order: orders[index] ?? 0 };
      const change = { ...changedFields(before[id] ?? BLANK_SPOT, spot), ...(!before[id] && { kind }) };
      if (isEmpty(change)) delete changes[id];
      else changes[id] = change;
    }
    return changes;
  }

  /** What was just rolled for a machine counts as read, or it would pass for a hand edit. */
  private async readRolled(): Promise<Map<string, Fields>> {
    const machines = this.merged.layout.items.filter(
      (item) => item.plan.kind === 'machine' && (!this.oldOf(item) || item.plan.spiritHd),
    );
    const stored = await this.journal.things(
      'works',
      machines.map(({ id }) => this.idOf(id)),
    );
    return new Map(machines.map(({ id, plan }, index) => [id, rolledFields(plan as MachinePlan, stored[index])]));
  }

  private readingChanges(
    reading: Reading,
    rolled: ReadonlyMap<string, Fields>,
    held?: HeldLevel,
  ): Data<'reading'>['fields'] {
    const stored = (id: unknown): unknown =>
      Array.isArray(id) ? id.map(stored) : typeof id === 'string' ? this.idOf(id) : id;
    const before = held?.hasReading ? held.read : {};
    const changes: Data<'reading'>['fields'] = Object.fromEntries(Object.keys(before).map((key) => [key, null]));
    for (const [planned, read] of Object.entries(reading)) {
      const key = planned.startsWith('room ') ? `room ${this.idOf(planned.slice('room '.length))}` : this.idOf(planned);
      const links = ['room', 'supply', 'rooms', 'things'].map((field) => [field, stored(read[field])]);
      const fields = { ...read, ...Object.fromEntries(links), ...(read.kind === 'machine' && rolled.get(planned)) };
      if (isEqual(fields, before[key])) delete changes[key];
      else changes[key] = fields;
    }
    return changes;
  }
}

export function layoutOf(
  { level, rooms, placed }: Pick<HeldLevel, 'level' | 'rooms' | 'placed'>,
  types: Layout['types'],
): Layout {
  return {
    levels: [{ id: level.id, name: level.name }],
    rooms: rooms.map(({ id, label }) => ({ id, level: level.id, label })),
    items: placed.map(itemOf),
    types,
  };
}
