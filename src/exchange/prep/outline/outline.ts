import { nameKey } from '../../../log/text';
import { PART_OF_LEVEL } from '../../../log/things/headings';
import { isShort, isTitle, LEVEL_TITLE } from '../things/phrases';
import type { Block } from './blocks';
import { BODY, BOLD } from './lines';

interface RoomOutline {
  label: string;
  /** Of the line that began it. */
  depth: number;
  blocks: Block[];
}

export interface LevelOutline {
  title: string;
  within: string;
  depth: number;
  rooms: RoomOutline[];
  numbered: Map<string, RoomOutline>;
}

/** A heading is a level, unless it heads a statblock, a room or a part of one. */
function isLevel(
  { head, body, kind }: Block,
  next: Block | undefined,
  level?: LevelOutline,
  room?: RoomOutline,
): boolean {
  if (head.tag) return head.tag === 'level';
  if (level?.title && (head.depth > level.depth || !room) && PART_OF_LEVEL.test(head.text)) return false;
  const headsParts = !!next && next.head.depth < BODY && PART_OF_LEVEL.test(next.head.text);
  if (!level && headsParts && kind === 'note' && !head.label && isTitle(head.text)) return true;
  if (kind === 'carcass' && body.length > 0) return false;
  if (!head.label && LEVEL_TITLE.test(head.text) && isShort(head.text, 12)) return true;
  const below = next?.head.label && (next.head.depth > head.depth || head.depth === BODY) ? next.head.label : '';
  if (head.label) {
    const holdsRooms = head.depth < BOLD && (head.depth === 1 || below.startsWith(`${head.label}.`));
    return holdsRooms && !!below && (!level || head.depth <= level.depth || level.numbered.size === 0);
  }
  const startsOver = /(?:^|\D)0*1$/.test(below) || (!!below && !level?.numbered.size);
  if (head.depth === BODY) {
    return (
      startsOver &&
      kind === 'note' &&
      head.afterBlank &&
      isTitle(head.text) &&
      body.length === 0 &&
      (!level || level.numbered.has(below))
    );
  }
  if (startsOver && (!room?.label || head.depth < room.depth)) return true;
  if (head.depth === BOLD) return !level && kind === 'note';
  const isAbove = !level || head.depth <= Math.min(level.depth, room?.depth ?? BODY);
  return isAbove && (kind === 'note' || (!!next && next.head.depth > head.depth && body.length === 0));
}

/** Sorts blocks into levels and rooms. A name or a number that comes again adds to the first. */
export function outline(blocks: readonly Block[]): LevelOutline[] {
  const levels = new Map<string, LevelOutline>();
  let level: LevelOutline | undefined;
  let room: RoomOutline | undefined;
  let above: LevelOutline[] = [];

  function enterLevel(heading: string, depth: number): LevelOutline {
    above = above.filter((outer) => outer.depth < depth);
    const within = above.at(-1)?.title ?? '';
    const namesake = levels.get(nameKey(heading));
    const isAnother = !!heading && !!within && !!namesake?.within && namesake.within !== within;
    const title = isAnother ? `${within}: ${heading}` : heading;
    const known = levels.get(nameKey(title)) ?? { title, within, depth, rooms: [], numbered: new Map() };
    levels.set(nameKey(title), known);
    above.push(known);
    room = undefined;
    return known;
  }
  function place(block: Block): void {
    const { label, depth } = block.head;
    level ??= enterLevel('', BOLD);
    const isApart = depth < BOLD && depth <= (room?.depth ?? BODY);
    if (label || !room || isApart) {
      const known = level.numbered.get(label);
      room = known ?? { label, depth, blocks: [] };
      if (!known) level.rooms.push(room);
      if (label) level.numbered.set(label, room);
    }
    room.blocks.push(block);
  }

  for (const [index, block] of blocks.entries()) {
    const { head, body, asides } = block;
    const next = blocks[index + 1];
    if (!isLevel(block, next, level, room)) {
      const onlyHeadsRooms =
        body.length + asides.length === 0 && !head.label && !head.tag && head.depth < BODY && next?.head.label;
      if (!(level && onlyHeadsRooms && PART_OF_LEVEL.test(head.text))) place(block);
      continue;
    }
    level = enterLevel(head.tag ? head.text : head.whole, head.depth < BOLD ? head.depth : 1);
    const untitled = { ...head, source: '', text: '', whole: '', label: '', tag: undefined, depth: BODY };
    if (body.length + asides.length > 0) place({ head: untitled, body, kind: 'note', asides });
  }
  return [...levels.values()];
}
