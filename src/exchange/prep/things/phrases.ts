import { capitalised } from '../../../log/text';
import { clipped, NAME_LIMIT } from '../../../rules/names';
import { unmask } from '../outline/lines';

export interface Clause {
  text: string;
  /** The mark that ended it. */
  end: string;
}

export const LEVEL_TITLE =
  /^(?:level|floor|deck) (?:-?\d|(?:[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)\b)/i;

const BREAKS = /[([]|[)\]]|;|\||,(?!\d{3}\b)|(?<!\bft|^N[Oo])[.!?](?= |$)|(?<!^N[Oo])\.(?= \p{Lu}|$)/gu;

/** Cuts at commas, full stops and the like, except inside brackets. */
export function clausesOf(line: string): Clause[] {
  const clauses: Clause[] = [];
  let [from, open] = [0, 0];
  for (const { 0: mark, index } of line.matchAll(BREAKS)) {
    if ('(['.includes(mark)) open++;
    else if (')]'.includes(mark)) open = Math.max(0, open - 1);
    else if (open === 0) {
      clauses.push({ text: line.slice(from, index).trim(), end: mark });
      from = index + 1;
    }
  }
  clauses.push({ text: line.slice(from).trim(), end: '' });
  return clauses.filter(({ text }) => text);
}

export function endsSentence({ end }: Clause): boolean {
  return '.!?'.includes(end);
}

export function sentencesOf(line: string): Clause[][] {
  const sentences: Clause[][] = [[]];
  for (const clause of clausesOf(line)) {
    sentences.at(-1)?.push(clause);
    if (endsSentence(clause)) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}

export function rejoin(clauses: readonly Clause[]): string {
  return clauses
    .map(({ text, end }) => text + (end === '|' ? ',' : end))
    .join(' ')
    .replace(/[,;]$/, '');
}

export function isShort(text: string, words: number): boolean {
  if (text.length > NAME_LIMIT) return false;
  let count = 1;
  for (let at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) count++;
  return count <= words;
}

/** Reads as a name, and not as a sentence. */
export function isTitle(text: string): boolean {
  return text !== '' && isShort(text, 8) && !/[.!?,;|]$|: /.test(text);
}

const SAYS_SOMETHING = /\b(?:is|are|was|has|have|lies?|hides?|holds?|waits?)\b/i;
const TITLED = /^([^:.!?]{1,80}?)(?:(:)(?: |$)|( [-–—](?: |$)|—)|(?<!\bft)\. |\.?$)/;

/** "Gatehouse: empty" is a title and what follows. A plain sentence has no title. */
export function splitTitle(line: string): [title: string, rest: string] {
  const [found = '', title = '', colon, dash] = TITLED.exec(line) ?? [];
  const rest = line.slice(found.length);
  const stated = colon || dash || title === line;
  if (!stated && SAYS_SOMETHING.test(title)) return ['', line];
  return title && isShort(title, stated ? 8 : rest ? 4 : 2) ? [title.trim(), rest.trim()] : ['', line];
}

/** Splits "Label: value". */
export function splitLabel(text: string): [label: string, value: string] | undefined {
  const [found, label = ''] = /^([^:]{1,80}):(?: |$)/.exec(text) ?? [];
  return found ? [label.trim(), text.slice(found.length)] : undefined;
}

/** Where words begin to tell what something truly is. */
const CONFIDES =
  /\b(?:(?:is|are) )?(?:secretly|actually|in (?:truth|reality|disguise)|disguised|unbeknownst|(?:posing|poses) as|pretend(?:s|ing)|turns out|a\.?k\.?a)\b|(?:\b(?:is|are) |(?<=^|[,;([] ?))really\b|\breally (?:an?|the|just)\b/i;

/** The words that come before any such aside. */
export function beforeSecret(words: string): string {
  const at = words.search(CONFIDES);
  if (at < 0) return words;
  return words
    .slice(0, at)
    .replace(/[([][^()[\]]*$/, '')
    .replace(/(?:\b(?:but|and|that|which|who|it|its))?[\s,;:–—-]{0,4}$/i, '')
    .replace(/,? $/, '');
}

const REMARK =
  /\b(?:is|are|was|were|has|have|lies?|hides?|holds?|waits?|stands?|sits?|sleeps?|lurks?|hangs?|guards|patrols|still|squats?|fills?|blocks|leads?|runs?|rises?|that|which|who|but|really|hidden|hiding)\b| = /;

/** Players will see a thing's name, so whatever a sentence goes on to say of it stays out. */
export function subjectOf(said: string): string {
  const words = beforeSecret(said);
  const [opening] = /^there(?:['’]s| is| are) (?=\S)/i.exec(words) ?? [];
  if (opening) return capitalised(subjectOf(words.slice(opening.length)));
  const at = words.search(REMARK);
  const subject = words
    .slice(0, at > 0 ? at : undefined)
    .replace(/[([][^()[\]]*$/, '')
    .trim();
  // "Two guards" and "The bronze stand" are names.
  const isWhole =
    at > 0 && !/ \S/.test(words.slice(at)) && /^(?:guards|stands?|blocks|holds?|runs?|leads?)$/.test(words.slice(at));
  if (isWhole) return words;
  if (!/^(?:there|here|it|this|inside|(?:in|on|at|behind|under|above|beneath|beyond) .*)$/i.test(subject))
    return subject;
  // "In the corner stands a war golem"
  const [, object] = /^\S+ ((?:an?|the|two|three|four|five|six|\d+) .*)/.exec(words.slice(subject.length + 1)) ?? [];
  return object ? subjectOf(object) : subject;
}

/** "The mill" in "A belt drives the mill, which has Health 2". */
export function beforeWhich(sentence: string): string | undefined {
  return /\b(?:the|an?) (?:(?!the |an? )[\p{L}-]{1,30} ){0,3}[\p{L}-]{1,30}(?=,? which (?:has|is)\b)/iu.exec(
    sentence,
  )?.[0];
}

/** The name that players may see. If the title says more, it goes in the note whole. */
export function publicNameFrom(title: string, { note, exact }: { note: string[]; exact: boolean }): string {
  const subject = exact ? title : subjectOf(title);
  if (subject === title) return nameFrom(title, note);
  note.unshift(title);
  return clipped(unmask(subject));
}

const OF_THE_ROOM =
  /^(?:.*\b(?:secrets?|treasures?|loot|identity)\b.*|(?:true|real) .*|private|plot|carr(?:ies|ying)|hidden.*|hoard|rewards?|exits?|doors?|traps?|clues?|hooks?|twist|truth|spoilers?|developments?|rumou?rs?|read[ -]aloud|(?:[GD]M|referee)\b.*|notes?|todo|really|actually|wandering.*|random.*|encounters?|search(?:ing)?|light|smell|sounds?|north|south|east|west|source|page|(?:if|when) .*)$/i;

/** Whether a label speaks of the room or to the GM, and not of the thing above it. */
export function isOfTheRoom(label: string): boolean {
  return OF_THE_ROOM.test(label);
}

/** A name as it is stored. One that is too long goes in the note whole. */
export function nameFrom(title: string, note: string[]): string {
  const name = unmask(title).trim();
  if (name.length > NAME_LIMIT) note.unshift(title);
  return clipped(name);
}
