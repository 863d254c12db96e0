import type { Entry } from '../../log/entry';
import type { Layout } from '../../log/things/plans';
import type { Journal } from '../../storage/journal';
import { revealCarcass } from '../dissection/carcasses';
import { amendLevel, pasteNotes } from './paste';

const [NEW_THING, NEW_ROOM] = ['new monster', 'new room'];

/** Adds a carcass to a room, or else to Loose notes, and reveals it. `add` puts it in the layout. */
export async function improvise(
  journal: Journal,
  roomId: string | undefined,
  add: (layout: Layout, id: string, room: string) => Layout,
): Promise<{ id: string; entry?: Entry }> {
  const room = roomId ? await journal.thing('room', roomId) : undefined;
  const levels = await journal.list('level');
  const here = room && levels.find(({ id, finished }) => id === room.level && !finished);
  const loose = async (): Promise<string | undefined> =>
    levels.find(({ name }) => !name)?.id ??
    (await pasteNotes(journal, [{ name: '', rooms: [], types: [] }])).levelIds[0];
  const level = here?.id ?? (await loose()) ?? '';
  const { idOf } = await amendLevel(journal, level, (layout) =>
    here && layout.rooms.some(({ id }) => id === room.id)
      ? add(layout, NEW_THING, room.id)
      : add({ ...layout, rooms: [...layout.rooms, { id: NEW_ROOM, level, label: '' }] }, NEW_THING, NEW_ROOM),
  );
  const id = idOf(NEW_THING);
  return { id, entry: await revealCarcass(journal, id) };
}
