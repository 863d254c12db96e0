import { nameKey } from '../../../log/text';
import type { PlanKind } from '../../../log/things/plans';
import { sentencesIn } from '../../../log/things/sentences';
import { splitCarcassHead, typeIn } from '../things/carcass';
import { opensWithStat, statsAt } from '../things/fields';
import { isFixture } from '../things/fixtures';
import { isKey, isLooseKey } from '../things/keys';
import { chainIn, describesMachine } from '../things/machine';
import { isShort, isTitle, LEVEL_TITLE, splitLabel, splitTitle } from '../things/phrases';
import { describesRoute } from '../things/route';
import { BODY, BOLD, type Line, unmask } from './lines';

/** The lines that make one thing, or a level's heading. */
export interface Block {
  head: Line;
  body: Line[];
  /** What its lines look like. */
  kind: PlanKind;
  /** Comments among its lines. */
  asides: Line[];
}

export function isExact({ head }: Block): boolean {
  return !!head.tag && head.depth < BOLD;
}

const STATBLOCK_PART = /^(?:(?:bonus |legendary |re)?actions|traits|abilities|stats|statblock|tactics)$/i;
/** Newer books open each trait with its name in bold italics. */
const TRAIT = /^[>\s]*(?:\*\*[*_]|_\*\*)/;
const LEAD_ENDS = /[.:!?] | [-–—] /;
const CREATURE_LINE = /^(?:tiny|small|medium|large|huge|gargantuan) \p{Ll}/iu;

/** "Its twin (gun drone)" and "Gun drone" need no statblock if that type has one. */
export function namesType(text: string, types: ReadonlySet<string>): boolean {
  if (types.size === 0) return false;
  const head = text.slice(0, 200);
  return isShort(splitCarcassHead(head)[0], 8) && types.has(nameKey(unmask(typeIn(head))));
}

/** "A core holds a spirit of 5 HD" is no monster. */
function isOfSpirit(text: string, stats: number): boolean {
  const sentence =
    sentencesIn(text.slice(Math.max(0, stats - 150), stats + 20)).findLast((each) => /(?<![a-z])HD\b/i.test(each)) ??
    '';
  return /\bdemon[ -]?core\b/i.test(sentence) && !/\bAC(?![a-z])/i.test(text);
}

/** `above` names what a line of bare stats is about. */
function kindOf(text: string, types: ReadonlySet<string>, heading = '', above = ''): PlanKind {
  if (chainIn(text)) return 'machine';
  const stats = statsAt(text);
  if (stats >= 0 && isOfSpirit(text, stats)) return describesMachine(text) ? 'machine' : 'note';
  // A demon-core's spirit has HD too, but no AC.
  if (stats >= 0 && !isFixture(text.slice(0, stats) || above, text.slice(stats)))
    return /\bcore[ (:,]{0,3}$/i.test(text.slice(0, stats)) && !/\bAC\b/.test(text) ? 'machine' : 'carcass';
  if (describesRoute(text, heading)) return 'route';
  if (describesMachine(text)) return 'machine';
  return namesType(text, types) ? 'carcass' : 'note';
}

/** In "Pump room. Knee-deep. Gun drone (HD 3)", the words before the thing describe the room. */
function splitLead(line: Line, types: ReadonlySet<string>): Line[] {
  const { text } = line;
  if (line.tag || line.depth < BODY || !LEAD_ENDS.test(text) || opensWithStat(text)) return [line];
  const stats = statsAt(text);
  const before = text.slice(0, stats < 0 ? text.search(/->|[–—=]>|[→⟶⇒➔➜➡]|[,(]? ?\bhealth:? \d|\.?$/i) : stats);
  const sentence = stats < 0 ? undefined : /(?<=[.!?] )\p{Lu}[^.:]* [^.:]*$/u.exec(before.slice(-200))?.[0];
  const name =
    /(?<=[.:!?] | [-–—] )(?:[^.:,;()]{2,60})(?:\([^()]{1,60}\))?[ :(]{0,3}$/.exec(before.slice(-140))?.[0] ?? sentence;
  if (!name || !/\p{L}/u.test(name)) return [line];
  const [lead, rest] = [text.slice(0, before.length - name.length).trim(), text.slice(before.length - name.length)];
  const kind = kindOf(rest, types);
  if (
    kind === 'note' ||
    kind === 'route' ||
    /^(?:health|it|its|they|actually|really|secretly|in (?:fact|truth))\b/i.test(rest) ||
    kindOf(lead, types) !== 'note'
  )
    return [line];
  return [
    { ...line, text: lead, whole: line.whole.slice(0, -rest.length).trim() },
    { ...line, text: rest, whole: rest, label: '', afterBlank: false },
  ];
}

function isDetailOf({ kind, head, body }: Block, line: Line, lineKind: PlanKind): boolean {
  const { text } = line;
  if (opensWithStat(text)) return kind !== 'route' || lineKind === 'note';
  if (kind === 'route' && (isKey(text) || isLooseKey(text)) && lineKind !== 'carcass')
    return lineKind !== 'route' || !line.afterBlank;
  if (kind === 'carcass' && lineKind !== 'carcass' && TRAIT.test(line.source)) return true;
  const [label] = splitLabel(text) ?? [];
  // "Special: falls 30 ft down" belongs to the statblock above it.
  const isField = /^(?:special|purpose|weakness|notes?|major|component|supplies|spirit)\b/i.test(label ?? '');
  if (isField) return kind !== 'note';
  // "Lift shaft", then "120 ft up" below it.
  const isBare = kind === 'note' && body.length === 0 && (head.text === '' || isTitle(head.text));
  return isBare && lineKind === 'route' && /^(?:an? |climb|pipe|tunnel|length|height|\d)/i.test(text);
}

function beginsBlock(line: Line, lineKind: PlanKind, next: Line | undefined, open: Block): boolean {
  const { head } = open;
  if (open.kind === 'carcass' && STATBLOCK_PART.test(line.whole)) return false;
  if (line.depth < BOLD || line.tag) return true;
  if (line.label && !(line.indent > head.indent + 1 && /^\d+$/.test(line.label))) return true;
  if (isDetailOf(open, line, lineKind)) return false;
  if (lineKind !== 'note' || line.depth === BOLD) return true;
  // A door's hit points are not those of the carcass above it.
  if (open.kind !== 'note' && statsAt(line.text) > 0) return true;
  if (line.quote !== undefined || line.bulleted) return false;
  if (isTitle(line.text)) {
    if (open.body.length === 0 && CREATURE_LINE.test(line.text)) return false;
    const headsStats = !!next && !next.label && opensWithStat(next.text) && statsAt(next.text) >= 0;
    return line.afterBlank || headsStats || LEVEL_TITLE.test(line.text);
  }
  if (LEVEL_TITLE.test(line.text) && isShort(line.text, 8)) return true;
  return (
    line.afterBlank && open.kind === 'note' && !head.label && !!splitLabel(line.text) && !!splitTitle(line.text)[0]
  );
}

/** A bestiary's page names its monster again over the statblock, or heads that "Stats". */
function repeatsTitle({ head, kind }: Block, line: Line, next: Line | undefined): boolean {
  if (head.depth === BODY || head.tag || line.tag || line.label || !isTitle(line.text)) return false;
  if (kind === 'note' && /^stat(?:s|istics| ?block)$/i.test(line.text)) return !!next && opensWithStat(next.text);
  const isPage = kind === 'note' ? line.depth > head.depth : head.depth === BOLD && line.depth === 1;
  return isPage && nameKey(line.text) === nameKey(head.text);
}

/** `types` gains each type that a statblock names, so that later lines need only name it. */
export function* readBlocks(lines: readonly Line[], types: Set<string>): Generator<Block> {
  let open: Block | undefined;
  let early: Line[] = [];
  for (const [index, typed] of lines.entries()) {
    if (typed.isAside) {
      (open?.asides ?? early).push(typed);
      continue;
    }
    if (open && repeatsTitle(open, typed, lines[index + 1])) continue;
    if (open && isExact(open) && (typed.quote !== undefined || typed.bulleted)) {
      open.body.push(typed);
      continue;
    }
    for (const line of splitLead(typed, types)) {
      const isBare = open?.kind === 'note' && open.body.length === 0 && isTitle(open.head.text);
      const kind = line.tag ? 'note' : kindOf(line.text, types, isBare ? open?.head.text : '', open?.head.text);
      if (open && !beginsBlock(line, kind, lines[index + 1], open)) {
        open.body.push(line);
        if (open.kind === 'note')
          open.kind = /^health\b/i.test(line.text) && opensWithStat(line.text) ? 'machine' : kind;
      } else {
        if (open) yield open;
        open = { head: line, body: [], kind, asides: early };
        early = [];
      }
      if (open.kind === 'carcass' || open.head.tag === 'type') {
        types.add(nameKey(unmask(typeIn(open.head.text))));
        types.delete('');
      }
    }
  }
  const [head, ...body] = early;
  if (head) yield { head: { ...head, text: head.whole, tag: undefined }, body, kind: 'note', asides: [] };
  if (open) yield open;
}
