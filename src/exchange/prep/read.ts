import { nameKey } from '../../log/text';
import {
  type LevelPlan,
  type MachinePlan,
  type NotePlan,
  type Plan,
  type PlanKind,
  planName,
} from '../../log/things/plans';
import { numeral } from '../../rules/numerals';
import { MAX_BYTES } from '../table/limits';
import { type Block, isExact, namesType, readBlocks } from './blocks';
import { readCarcass } from './carcass';
import { type Draft, eachDetail } from './draft';
import { BODY, readLines, unmask } from './lines';
import { keepListsInRooms } from './lists';
import { chainIn, readChain, readMachine } from './machine';
import { type LevelOutline, outline } from './outline';
import { nameFrom, splitTitle } from './phrases';
import { settlePower } from './power';
import { readRoute } from './route';

export { MAX_BYTES };

const MAX_THINGS = 2000;

/** Some lines, and what was made of them. */
export interface Passage {
  /** Stays the same while other lines are edited. */
  key: string;
  level: LevelPlan;
  room: string;
  source: string;
  kind: PlanKind;
  things: Plan[];
  guesses: string[];
}

type NotesReading = { ok: true; levels: LevelPlan[]; passages: Passage[] } | { ok: false; message: string };

interface ReadOptions {
  /** The types that have a statblock already. */
  types?: readonly string[];
  /** The GM's word on what a passage is, by its key. */
  kinds?: Readonly<Record<string, PlanKind>>;
}

export const TOO_LARGE = 'Notes can be up to 1 MB, and these are larger. Add one level at a time.';
const TOO_MANY = `Notes can hold up to ${numeral(MAX_THINGS)} things and as many keys, and these hold more. Add one level at a time.`;

function readNote(draft: Draft, isHeading: boolean): NotePlan {
  const [title, rest] = splitTitle(draft.head);
  const whole = isHeading && (draft.exact || !title);
  if (!whole && rest) draft.note.push(rest);
  eachDetail(draft, (text) => draft.note.push(text));
  return { kind: 'note', name: nameFrom(whole ? draft.head : title, draft.note), note: draft.note };
}

function readThings(block: Block, kind: PlanKind, guesses: string[]): Plan[] {
  const draft: Draft = { head: block.head.text, body: block.body, exact: isExact(block), note: [], guesses };
  if (kind === 'carcass') return [readCarcass(draft)];
  if (kind === 'route') return [readRoute(draft)];
  if (kind === 'note') return [readNote(draft, block.head.depth < BODY)];
  const links = !draft.exact && chainIn(draft.head);
  return links ? readChain(draft, links) : [readMachine(draft)];
}

function sourceOf({ head, body }: Block): string {
  const sources = [head, ...body].map(({ source }) => source);
  return sources.filter((source, index) => source && source !== sources[index - 1]).join('\n');
}

class Reading {
  readonly passages: Passage[] = [];
  private readonly repeats = new Map<string, number>();

  constructor(
    private readonly types: ReadonlySet<string>,
    private readonly kinds: Readonly<Record<string, PlanKind>>,
  ) {}

  private passageOf(block: Block, level: LevelPlan, room: string): Passage {
    const { tag, text } = block.head;
    const start = `${room} ${text.slice(0, 40)}`;
    const key = `${start} ${this.repeats.get(start) ?? 0}`;
    this.repeats.set(start, (this.repeats.get(start) ?? 0) + 1);
    const guessed = block.kind === 'note' && namesType(text, this.types) ? 'carcass' : block.kind;
    const kind = tag === 'type' ? 'carcass' : (this.kinds[key] ?? (tag && tag !== 'level' ? tag : guessed));
    const guesses: string[] = [];
    const things = readThings(block, kind, guesses);
    for (const thing of things) thing.note = thing.note.map((line) => unmask(line).trim()).filter(Boolean);
    return { key, level, room, source: sourceOf(block), kind, things, guesses };
  }

  readLevel({ title, rooms }: LevelOutline): LevelPlan {
    const overflow: string[] = [];
    const level: LevelPlan = { name: nameFrom(title, overflow), rooms: [], types: [] };
    if (overflow.length > 0)
      level.rooms.push({ label: '', things: [{ kind: 'note', name: '', note: [unmask(title)] }] });
    const origins = new Map<Plan, { passage: Passage; exact: boolean }>();
    /** Machines that a chain may name again: those keyed on their own, and those in the same room. */
    const keyed = new Set<string>();

    for (const { label, blocks } of rooms) {
      const things: Plan[] = [];
      const nearby = new Set<string>();
      for (const block of blocks) {
        const passage = this.passageOf(block, level, label);
        const [first] = passage.things;
        if (block.head.tag === 'type' && first?.kind === 'carcass') {
          level.types.push({ name: planName(first), statblock: first.statblock });
          const left = [...(first.name && first.type ? [first.type] : []), ...first.note];
          if (left.length === 0) continue;
          Object.assign(passage, { kind: 'note', things: [{ kind: 'note', name: planName(first), note: left }] });
        }
        const isChain = passage.things.length > 1;
        const firstLink = (isChain && chainIn(block.head.text)?.[0]) || '';
        const source = nameKey(unmask(firstLink));
        if (isChain && (keyed.has(source) || nearby.has(source))) {
          passage.things.shift();
          passage.guesses = [`${unmask(firstLink)} is the one named earlier.`];
        }
        for (const thing of passage.things) {
          origins.set(thing, { passage, exact: isExact(block) });
          if (thing.kind === 'machine') (isChain ? nearby : keyed).add(nameKey(thing.name));
        }
        things.push(...passage.things);
        this.passages.push(passage);
      }
      if (things.length > 0) level.rooms.push({ label, things });
    }
    const guess = (machine: MachinePlan, text: string): unknown => origins.get(machine)?.passage.guesses.push(text);
    settlePower(level, (machine) => !!origins.get(machine)?.exact, guess);
    return level;
  }
}

/** Reads a GM's notes. Only their size can be refused: whatever has no other place is kept as a note. */
export function readNotes(text: string, { types = [], kinds = {} }: ReadOptions = {}): NotesReading {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    return { ok: false, message: TOO_LARGE };
  const known = new Set(types.map(nameKey));
  const blocks: Block[] = [];
  // Each thing may come with a level and a type of its own.
  for (const block of readBlocks(keepListsInRooms(readLines(text)), known)) {
    if (blocks.push(block) > MAX_THINGS * 3) return { ok: false, message: TOO_MANY };
  }
  const reading = new Reading(known, kinds);
  const levels = outline(blocks).map((level) => reading.readLevel(level));
  const things = reading.passages.flatMap((passage) => passage.things);
  const keys = things.flatMap((thing) => (thing.kind === 'route' ? thing.keys : []));
  const counts = [things.length, keys.length, levels.length, levels.flatMap((level) => level.types).length];
  return Math.max(...counts) > MAX_THINGS
    ? { ok: false, message: TOO_MANY }
    : { ok: true, levels, passages: reading.passages };
}
