import { LEVEL_TITLE } from '../things/phrases';
import { BODY, type Line } from './lines';

/** Rooms that are headed or named as such cannot be mistaken for the items of a list. */
function standsOut(room: Line): boolean {
  return room.depth < BODY || !/^\d+[.):]? /.test(room.whole);
}

function opensList(room: Line, above: Line): boolean {
  if (room.depth < BODY) return true;
  return /\b\d?d\d+\)?:?$/.test(above.whole) || (above.whole.endsWith(':') && (standsOut(room) || !above.afterBlank));
}

/** The lines from `start` that count 1, 2, 3, short of one that is more likely the next room. */
function listAt(lines: readonly Line[], start: number, room: Line): Line[] {
  const items: Line[] = [];
  for (let line = lines[start]; line?.label === `${items.length + 1}`; line = lines[start + items.length]) {
    if (standsOut(line) || (items.length > 0 && line.afterBlank && !standsOut(room))) break;
    items.push(line);
  }
  const isRoomNext = lines[start + items.length]?.label === `${Number(room.label) + 1}`;
  const sides = Number(/d(\d+)\)?:?$/.exec(lines[start - 1]?.whole ?? '')?.[1]);
  return standsOut(room) || isRoomNext ? items : items.slice(0, sides || Number(room.label));
}

/** A numbered list inside a room, such as its treasure or its wandering monsters, begins no rooms. */
export function keepListsInRooms(lines: Line[]): Line[] {
  let room: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    if (room && above && line.label === '1' && opensList(room, above)) {
      for (const item of listAt(lines, index, room)) {
        Object.assign(item, { label: '', text: item.whole, tag: undefined, bulleted: true });
      }
    }
    const leavesRoom = line.depth < BODY && line.depth <= (room?.depth ?? BODY);
    if (LEVEL_TITLE.test(line.text) || (line.label && line.depth === 1)) room = undefined;
    else if (line.label) room = line;
    else if (leavesRoom) room = undefined;
  }
  return lines;
}
