import { BLANK_ROUTE } from '../../../log/folds/climbing';
import type { RoutePlan, Shape } from '../../../log/things/plans';
import { clamp } from '../../../rules/arithmetic';
import type { RouteKind } from '../../../rules/climbing/climb-chance';
import { LENGTH, MOST_LEGS } from '../../../rules/climbing/climbing';
import type { Hazard } from '../../../rules/climbing/hazards';
import { keyFrom } from '../corrections/prose';
import { unmask } from '../outline/lines';
import { type Draft, eachDetail } from './draft';
import { unbracket } from './fields';
import { FEET_IN_A_METRE } from './key-places';
import { isKey, isLooseKey, readKey, splitLooseKey } from './keys';
import {
  beforeSecret,
  type Clause,
  clausesOf,
  isOfTheRoom,
  isShort,
  publicNameFrom,
  rejoin,
  sentencesOf,
  splitLabel,
  splitTitle,
  subjectOf,
} from './phrases';

const DISTANCE =
  /(?<![\w.,])(\d{1,3}(?:[,. ]\d{3})+|\d{1,9})([.,]\d{1,2})?[ -]?(?:(?:ft|feet|foot)\b\.?|['’′]|(m|met(?:re|er)s?)\b)/i;
const NOT_A_WAY =
  /(?:ft\.?|feet|['’′\dm]) ?(?:[x×]|by) ?\d|\b(?:wide|across|square|radius|diameter|away|ceiling|range|up to \d+|(?:jump|leap|reach|throw)s?)\b/i;
const KINDS: [RouteKind, RegExp][] = [
  ['pipe', /\b(?:pipe|flue|chute|vertical (?:crawl|tunnel|squeeze|duct)\w*)s?\b/i],
  ['tunnel', /\b(?:tunnel|crawl(?:way|space)?|duct|vent|culvert|burrow)s?\b/i],
  ['climb', /\b(?:climb(?:ed|ing|able)?|shaft|cliff|chimney|ladder|ascent|descent|drop|abseil|rappel)s?\b/i],
];
const DOWN = /\b(?:down(?:wards?)?|descent|descends?|drops?|deep|abseil|rappel)\b/i;
const UP = /\b(?:up(?:wards?)?|ascent|ascends?|rises?|high|tall)\b/i;
const LEGS = /\b(\d{1,3}) (?:legs?|checks?)\b/i;
const CONDITIONS = {
  poor: /\b(?:poor(?: conditions)?|overhang(?:ing)?|tight(?: squeeze)?)\b/i,
  dark: /\b(?:(?:pitch[ -])?dark(?:ness)?|unlit)\b/i,
  hostile: /\b(?:hostile|icy|ice|rubble|slippery)\b/i,
  line: /\b(?:(?:rope )?line (?:is )?(?:already )?set|set line|fixed (?:rope|line))\b/i,
};
const GOES = /^(.+) (?:go(?:es|ing)|runs?|running|rises|drops|climbs|descends|leads|falls|stretches)$/;
const NEGATED = /\b(?:not|no|never) \S+/gi;
/** Only words that the route's own fields say again, so that a clause of nothing else need not be kept. */
const UNDERSTOOD = new RegExp(
  `${DISTANCE.source}|${LEGS.source}|${CONDITIONS.line.source}|\\b(?:climb|tunnel|pipe|up|down|poor|dark|hostile|conditions|long|and|an?)\\b|[\\s()]`,
  'gi',
);

function kindIn(text: string): RouteKind | undefined {
  return KINDS.find(([, words]) => words.test(text))?.[0];
}

function isLength({ text }: Clause): boolean {
  return DISTANCE.test(text) && !NOT_A_WAY.test(text);
}

export function hasLength(text: string): boolean {
  return isLength({ text, end: '' });
}

/** A length with climbing words: beside it, in the title, or as a clause of their own. */
export function describesRoute(line: string, heading = ''): boolean {
  if (!/\d/.test(line) || !DISTANCE.test(line)) return false;
  const [title, rest] = splitTitle(line);
  const named = !!kindIn(`${heading} ${title}`);
  return [...sentencesOf(title), ...sentencesOf(rest)].some((sentence) => {
    const length = sentence.find(isLength)?.text;
    if (!length) return false;
    const isSteep = isShort(length, 4) && /\b(?:up|down)\b/i.test(length);
    // "A cramped tunnel, 50 feet long"
    const subject = /^(?:an?|the) (?:\w+ ){1,2}(\w+)$/i.exec(sentence[0]?.text ?? '')?.[1] ?? '';
    return (
      named ||
      isSteep ||
      !!kindIn(subject) ||
      sentence.some(({ text }) => (text === length || isShort(text, 2)) && kindIn(text))
    );
  });
}

function readLength(clause: string | undefined, { guesses, note }: Draft): number {
  const [said, whole = '', part = '', metres] = DISTANCE.exec(clause ?? '') ?? [];
  if (!said) {
    guesses.push(`No length given, so ${BLANK_ROUTE.length} ft.`);
    return BLANK_ROUTE.length;
  }
  const amount = Number(whole.replace(/\D/g, '') + part.replace(',', '.'));
  const length = clamp(Math.round(amount * (metres ? FEET_IN_A_METRE : 1)), LENGTH.least, LENGTH.most);
  if (length !== amount) {
    guesses.push(`${said} is taken as ${length} ft.`);
    if (!note.some((line) => line.includes(said))) note.push(said);
  }
  return length;
}

/** `told` is what the lines say of the route. The title fills in what they leave out. */
function readShape(told: readonly Clause[], title: string, draft: Draft): Shape {
  const text = rejoin(told).replace(NEGATED, '');
  const kind = kindIn(text) ?? kindIn(title);
  const slope = [text, title].find((part) => UP.test(part) || DOWN.test(part));
  const down = !!slope && DOWN.test(slope) && !/\bup\b/i.test(slope);
  if (!kind) draft.guesses.push('Taken for a climb, as it does not say “tunnel” or “pipe”.');
  if (!slope && kind !== 'tunnel') draft.guesses.push('Going up, as it does not say “down”.');
  const holds = (condition: keyof typeof CONDITIONS): boolean => {
    const [word] = CONDITIONS[condition].exec(`${text} ${title}`) ?? [];
    if (word && !word.toLowerCase().includes(condition)) draft.guesses.push(`“${word}” counts as ${condition}.`);
    return !!word;
  };
  return {
    kind: kind ?? 'climb',
    direction: down && kind !== 'tunnel' ? 'down' : 'up',
    length: readLength(told.find(isLength)?.text ?? title, draft),
    legs: clamp(Number(LEGS.exec(text)?.[1] ?? 1), 1, MOST_LEGS),
    poor: holds('poor'),
    line: holds('line'),
    dark: holds('dark'),
    hostile: holds('hostile'),
  };
}

/** The name is public once the route is, so it stops short of the length and whatever follows. */
function splitRouteHead({ head, exact }: Draft): [title: string, rest: string] {
  const [title, after] = exact ? (/^([^:]*):? ?(.*)/.exec(head)?.slice(1) ?? []) : splitTitle(head);
  if (exact || (title && !DISTANCE.test(title))) return [title ?? '', after ?? ''];
  const first = clausesOf(head)[0]?.text ?? '';
  const name = first.slice(0, first.search(new RegExp(`\\(|${DISTANCE.source}|$`, 'i'))).trim();
  const [, subject] = GOES.exec(name) ?? [];
  if (subject && isShort(subject, 5)) return [subjectOf(subject), head];
  if (!isShort(name, 5) || /(?:^| )(?:an?|the|is|of|about)$/i.test(name)) return ['', head];
  return [name, unbracket(head.slice(name.length).replace(/^[\s.,;]+/, ''))];
}

/** Gives a key its colon, and a sentence apart from the route's length and conditions. */
function setKeyApart(sentence: Clause[], guesses: string[]): Clause[][] {
  const said = rejoin(sentence);
  const isLoose = isLooseKey(said);
  const [lead = '', rule] = isLoose ? splitLooseKey(said) : (isKey(said) && splitLabel(said)) || [];
  const before = clausesOf(lead);
  if (!rule || (!isLoose && (before.length < 2 || !before.some(isLength)))) return [sentence];
  const last = before.at(-1);
  const isName =
    last && isShort(last.text, 6) && !isLength(last) && !/:/.test(last.text) && last.text.replace(UNDERSTOOD, '');
  const name = isName ? before.pop()?.text : 'Hazard';
  if (isLoose) guesses.push(`“${unmask(name ?? '')}” is taken for a key.`);
  return [before, clausesOf(`${name}: ${rule}`)].filter((clauses) => clauses.length > 0);
}

/** "Wandering monsters: 1d6" has dice, but does not say that it bites. */
function isAboutTheRoom(words: string): boolean {
  const [label = '', rest = ''] = splitLabel(words) ?? [];
  return isOfTheRoom(label) && !/\b(?:fail\w*|checks?|damage)\b/i.test(rest) && !DISTANCE.test(rest);
}

/** It says when it bites and what it does, but in a sentence that has no name to cut off. */
function isKeyInProse(sentence: readonly Clause[]): boolean {
  const said = rejoin(sentence);
  return !isShort(said, 10) && isLooseKey(said) && !said.includes(':') && !DISTANCE.test(said);
}

export function readRoute(draft: Draft): RoutePlan {
  const [title, rest] = splitRouteHead(draft);
  const told: Clause[] = [];
  const keys: Hazard[] = [];
  let measured = false;

  function readDetails(line: string): void {
    const sentences = sentencesOf(line).flatMap((each) =>
      draft.exact || isKeyInProse(each) ? [each] : setKeyApart(each, draft.guesses),
    );
    const [opening = []] = sentences;
    const isProse = !line.includes(':') && !/\d/.test(line) && opening.length > 0 && !isShort(line, 12);
    if (isProse || (!draft.exact && isAboutTheRoom(line))) {
      draft.note.push(line);
      return;
    }
    if (draft.exact && isKey(rejoin(opening))) {
      const key = readKey(opening, draft.guesses);
      keys.push({ ...key, text: `${key.text} ${unmask(line.slice(line.search(/\. |$/) + 2))}`.trim() });
      return;
    }
    const left: Clause[] = [];
    // A key with a line to itself has the rest of that line as its text.
    const keyed = isKey(rejoin(opening));
    for (const sentence of sentences) {
      const said = rejoin(sentence);
      const last = keys.at(-1);
      if (!draft.exact && isAboutTheRoom(said)) {
        left.push(...sentence);
        continue;
      }
      if (!draft.exact && isKeyInProse(sentence)) {
        keys.push(keyFrom(unmask(said)));
        continue;
      }
      if (isKey(said)) {
        keys.push(readKey(sentence, draft.guesses));
        continue;
      }
      if (keyed && last && (draft.exact || beforeSecret(said) === said)) {
        last.text = `${last.text} ${unmask(said)}`.trim();
        continue;
      }
      const measures = !measured && sentence.some(isLength);
      const unread = sentence.filter(({ text }) => text.replace(UNDERSTOOD, '') || (measured && DISTANCE.test(text)));
      if (measures || unread.length === 0 || sentence.every(({ text }) => isShort(text, 2))) told.push(...sentence);
      left.push(...(measures || unread.length === 0 ? unread : sentence));
      measured ||= measures;
    }
    if (left.length > 0) draft.note.push(rejoin(left));
  }
  readDetails(rest);
  eachDetail(draft, readDetails);
  const shape = readShape(told, draft.exact && measured ? '' : title, draft);
  return { kind: 'route', name: publicNameFrom(title, draft), shape, keys, note: draft.note };
}
