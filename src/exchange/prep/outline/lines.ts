import { PLAN_KINDS } from '../../../log/things/plans';

export { unmask } from './escapes';

export const TAGS = [...PLAN_KINDS, 'type', 'level'] as const;
export type Tag = (typeof TAGS)[number];

export interface Line {
  /** As it was typed. */
  source: string;
  /** Without its markup, room number or tag. Escaped marks are still masked. */
  text: string;
  /** The same with its room number and tag, for when it turns out to begin nothing. */
  whole: string;
  /** All that follows a ">". */
  quote?: string;
  /** The rank of a heading, or `BODY`. */
  depth: number;
  label: string;
  tag?: Tag;
  indent: number;
  bulleted: boolean;
  afterBlank: boolean;
  isAside?: boolean;
}

export const BOLD = 7;
export const BODY = 8;

/** Opens what `writeNotes` writes, and is no part of the prep. */
export const WARNING = 'GM only: these notes hold secrets.';

const NUMBER = String.raw`(?:[A-Z]{1,2}-?)?\d{1,4}(?:[.-]\d{1,4}){0,3}[a-zA-Z]?`;
const ROOM_NUMBER = new RegExp(
  String.raw`^(?<lead>(?:[Rr]oom|ROOM|Rm\.?|[Aa]rea|AREA) #?|[#([])?(?<label>${NUMBER})(?<close>[.:)\]]{1,2}| ?[-–—])?(?: |$|(?<=[.:)])(?=\p{Lu}))`,
  'u',
);
const COUNTED = /^(?:hp|hd|ac|armou?r|str|dex|wil|ft|feet|foot|m|metres|meters|[gsc]p|x|×)\b/i;
const FEWEST_BARE_ROOMS = 3;
const SEVERAL_WITH_STATS = /^[\p{L} -]{1,40}[^s]s[ :,(–—-]+(?:HD|HP|AC)\b/u;

/** "2.1 Lift", "3) Hall" and "Room 4" begin rooms. "4 HP", "3 rats" and "1-2 Rust" count something. */
export function splitNumber(text: string, heading: boolean): [label: string, rest: string] {
  const match = ROOM_NUMBER.exec(text);
  const { lead = '', label = '', close } = match?.groups ?? {};
  const rest = text.slice(match?.[0].length);
  if (!match || /^(?:HD|HP|AC|ML|MV|SV)\d/.test(label)) return ['', text];
  const marked = heading || lead || close;
  const counts =
    COUNTED.test(rest) || /^\d+-\d+$/.test(label) || (/^\d+$/.test(label) && SEVERAL_WITH_STATS.test(rest));
  const likely = !counts && (label.includes('.') || /^[\p{Lu}\p{Lo}[]/u.test(rest));
  return marked || likely ? [label, rest] : ['', text];
}

/**
 * Where "2 stairs" begins a room and counts nothing: among several such lines, which carry on the rooms' own count.
 * Gives the index of each.
 */
export function bareRoomsIn(texts: readonly string[]): Set<number> {
  const numbered = texts.flatMap((text, index) => {
    const [label, rest] = splitNumber(text, true);
    return /^\d+$/.test(label) && !COUNTED.test(rest) ? { index, number: Number(label), text } : [];
  });
  const isSure = ({ text }: { text: string }): boolean => !!splitNumber(text, false)[0];
  const bare = new Set<number>();
  let room = 0;
  for (const [at, line] of numbered.entries()) {
    const next = numbered[at + 1];
    if (isSure(line)) room = line.number;
    else if (line.number === room + 1 && !(next?.number === line.number && isSure(next))) {
      bare.add(line.index);
      room++;
    }
  }
  return bare.size >= FEWEST_BARE_ROOMS ? bare : new Set();
}

export function isRoomNumber(label: string): boolean {
  return splitNumber(label, true)[0] === label;
}
