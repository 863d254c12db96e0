import type { SpotFields } from '../schemas/prep';
import type { Room } from './states';

/** In the GM's order. */
export function spotsOf({ spots }: Pick<Room, 'spots'>): [id: string, spot: SpotFields][] {
  return Object.entries(spots).sort(([, first], [, second]) => first.order - second.order);
}

/** The title of the note that it opens with. It never borrows the name of a thing that may still be hidden. */
export function roomName(room: Room): string {
  const [, first] = spotsOf(room)[0] ?? [];
  return first?.name || (room.label && `Room ${room.label}`);
}

/** A title such as "Mimic ambush" is as secret as the rest of its note. */
export function roomNameForPlayers(room: Room): string {
  const [, first] = spotsOf(room)[0] ?? [];
  return first?.told && !first.reworded ? roomName(room) : roomName({ ...room, spots: {} });
}
