import { nameKey } from '../../log/text';
import {
  type CarcassPlan,
  type LevelPlan,
  type MachinePlan,
  machineKey,
  type NotePlan,
  type Plan,
  type PlanKind,
  planName,
} from '../../log/things/plans';
import { clipped } from '../../rules/names';
import { numeral } from '../../rules/numerals';
import { MAX_BYTES } from '../table/limits';
import { type Block, isExact, namesType, readBlocks } from './outline/blocks';
import { BODY, unmask } from './outline/lines';
import { keepListsInRooms } from './outline/lists';
import { type LevelOutline, outline } from './outline/outline';
import { readCarcass } from './things/carcass';
import { type Draft, eachDetail } from './things/draft';
import { chainIn, isMention, readChain, readMachine } from './things/machine';
import { nameFrom, splitTitle } from './things/phrases';
import { settlePower } from './things/power';
import { readLines } from './things/read-lines';
import { readRoute } from './things/route';

export { MAX_BYTES };

const MAX_THINGS = 2000;
/** Each line takes its time, however short it is. */
const MAX_LINES = MAX_THINGS * 30;

/** Some lines, and what was made of them. */
export interface Passage {
  source: string;
  things: Plan[];
  guesses: string[];
}

type NotesReading = { ok: true; levels: LevelPlan[]; passages: Passage[] } | { ok: false; message: string };

interface ReadOptions {
  /** The types that have a statblock already. */
  types?: readonly string[];
}

export const TOO_LARGE = 'Notes can be up to 1 MB, and these are larger. Add one level at a time.';
const TOO_MANY = `Notes can hold up to ${numeral(MAX_THINGS)} things and as many keys, in ${numeral(MAX_LINES)} lines, and these hold more. Add one level at a time.`;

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

/** Has each chain use the machines that the level names elsewhere. Returns the links that only repeated them. */
function joinChains(passages: readonly Passage[], mentions: ReadonlySet<Plan>): Set<Plan> {
  const machinesOf = ({ things }: Passage): MachinePlan[] => things.filter((thing) => thing.kind === 'machine');
  const described = passages.flatMap(machinesOf).filter((machine) => !mentions.has(machine));
  const known = new Map(described.map((machine) => [machineKey(machine.name), machine]));
  const repeats = new Set<Plan>();
  for (const passage of passages) {
    const chain = machinesOf(passage);
    for (const link of chain) {
      const other = mentions.has(link) ? known.get(machineKey(link.name)) : undefined;
      // A second pump with a supply of its own is another pump.
      if (other && !chain.includes(other) && !(link.fedBy && other.fedBy)) {
        other.fedBy ||= link.fedBy;
        repeats.add(link);
        passage.guesses = passage.guesses.filter((guess) => !guess.startsWith(`${link.name}: `));
        passage.guesses.push(`${link.name} is the one named elsewhere.`);
      } else known.set(machineKey(link.name), link);
    }
    passage.things = passage.things.filter((thing) => !repeats.has(thing));
  }
  return repeats;
}

class Reading {
  readonly passages: Passage[] = [];

  constructor(private readonly types: ReadonlySet<string>) {}

  private passageOf(block: Block): Passage {
    const { tag, text } = block.head;
    const guessed = block.kind === 'note' && namesType(text, this.types) ? 'carcass' : block.kind;
    const kind = tag === 'type' ? 'carcass' : tag && tag !== 'level' ? tag : guessed;
    const guesses: string[] = [];
    const things = readThings(block, kind, guesses);
    things.at(-1)?.note.push(...block.asides.map(({ whole }) => whole));
    for (const thing of things) thing.note = thing.note.map((line) => unmask(line).trim()).filter(Boolean);
    return { source: sourceOf(block), things, guesses };
  }

  readLevel({ title, within, rooms }: LevelOutline): LevelPlan {
    const overflow: string[] = [];
    const level: LevelPlan = { name: nameFrom(title, overflow), rooms: [], types: [] };
    if (within) level.within = clipped(unmask(within));
    if (overflow.length > 0)
      level.rooms.push({ label: '', things: [{ kind: 'note', name: '', note: [unmask(title)] }] });
    const origins = new Map<Plan, { passage: Passage; exact: boolean }>();
    const mentions = new Set<Plan>();

    for (const { label, blocks } of rooms) {
      const things: Plan[] = [];
      for (const block of blocks) {
        const passage = this.passageOf(block);
        const [first] = passage.things;
        if (block.head.tag === 'type' && first?.kind === 'carcass') {
          level.types.push({ name: planName(first), statblock: first.statblock });
          const left = [...(first.name && first.type ? [first.type] : []), ...first.note];
          if (left.length === 0) continue;
          passage.things = [{ kind: 'note', name: planName(first), note: left }];
        }
        const links = (passage.things.length > 1 && chainIn(block.head.text)) || [];
        for (const [index, thing] of passage.things.entries()) {
          origins.set(thing, { passage, exact: isExact(block) });
          const hasMore = index === links.length - 1 && block.body.length + block.asides.length > 0;
          if (links[index] && isMention(links[index]) && !hasMore && thing.note.length === 0) mentions.add(thing);
        }
        things.push(...passage.things);
        this.passages.push(passage);
      }
      if (things.length > 0) level.rooms.push({ label, things });
    }
    const repeats = joinChains([...new Set([...origins.values()].map(({ passage }) => passage))], mentions);
    for (const room of level.rooms) room.things = room.things.filter((thing) => !repeats.has(thing));
    level.rooms = level.rooms.filter(({ things }) => things.length > 0);
    const guess = (machine: MachinePlan, text: string): unknown => origins.get(machine)?.passage.guesses.push(text);
    settlePower(level, (machine) => !!origins.get(machine)?.exact, guess);
    return level;
  }
}

/** One line, taken for a carcass whatever it looks like. */
export function readMonster(line: string): CarcassPlan {
  const words = readLines(line).map(({ whole }) => whole);
  const plan = readCarcass({ head: words.join(' '), body: [], exact: false, note: [], guesses: [] });
  return { ...plan, note: plan.note.map((each) => unmask(each).trim()).filter(Boolean) };
}

/** Reads a GM's notes. Only their size can be refused: whatever has no other place is kept as a note. */
export function readNotes(text: string, { types = [] }: ReadOptions = {}): NotesReading {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    return { ok: false, message: TOO_LARGE };
  if ((text.match(/\S[^\n-\r\x85\u2028\u2029]*/g)?.length ?? 0) > MAX_LINES) return { ok: false, message: TOO_MANY };
  const known = new Set(types.map(nameKey));
  const blocks: Block[] = [];
  // Each thing may come with a level and a type of its own.
  for (const block of readBlocks(keepListsInRooms(readLines(text)), known)) {
    if (blocks.push(block) > MAX_THINGS * 3) return { ok: false, message: TOO_MANY };
  }
  const reading = new Reading(known);
  const levels = outline(blocks).map((level) => reading.readLevel(level));
  const things = reading.passages.flatMap((passage) => passage.things);
  const keys = things.flatMap((thing) => (thing.kind === 'route' ? thing.keys : []));
  const counts = [things.length, keys.length, levels.length, levels.flatMap((level) => level.types).length];
  return Math.max(...counts) > MAX_THINGS
    ? { ok: false, message: TOO_MANY }
    : { ok: true, levels, passages: reading.passages };
}
