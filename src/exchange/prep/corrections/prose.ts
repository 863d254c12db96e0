import { capitalised } from '../../../log/text';
import type { MachinePlan } from '../../../log/things/plans';
import type { Hazard } from '../../../rules/climbing/hazards';
import { MOST_SPIRIT_HD } from '../../../rules/machines/power';
import { clipped } from '../../../rules/names';
import { readKey } from '../things/keys';
import { readMachine } from '../things/machine';
import { clausesOf, isShort, splitLabel, subjectOf } from '../things/phrases';

// What one sentence of ordinary prose would be, once the GM has said that it is a key, a fact or a machine.

/** Not those that count coins, creatures or time. */
const HARM =
  /\b\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2})?\b(?! ?(?:[x×]|[gscep]p\b|gold|silver|coins)| (?!(?:unless|plus|as|points)\b)\w+[^s\W]s\b)/i;
const MODIFIER = /(?<=^|[ (])([-+−])(\d)\b/;
const EACH_TIME =
  /\b(?:every|each|per) (?:check|roll|leg|time|turn|ten minutes)|\b(?:always|all (?:checks|rolls)|everyone|regardless|pass or fail)\b/i;
const HEALTH = /\bhealth\b(?: (?:is|of|at|down|to|only|now|just|about)\b|[:=])* ?([0-6])\b|\b([0-6]) health\b/i;
export const CORE =
  /\bdemon[ -]?core\b|\b(?:spirit|demon)\b.*\b(?:bound|caged|trapped|inside)\b|\b(?:bound|caged|trapped)\b.*\b(?:spirit|demon)\b/i;

const NO_SUBJECT =
  /^(?:it|its|it['’]s|they|this|that|any|anyone|anybody|everyone|whoever|those|(?:an? )?(?:characters?|creatures?|climbers?)|you|if|on|when|say|maybe|health|every|each|take|roll|fail\w*|slip\w*|a (?:slip|fall|fail\w*))\b/i;
const SMALL_WORD =
  /^(?:anyone|anybody|everyone|whoever|you|them|it|the|an?|for|every|each|on|in|at|by|to|from|with|off|out|through|up|down|over|under|along|across|near|here|there|and|will|can|still|also|now|halfway|\d.*|[-+−]\d|d\d+)$/i;

export function harmIn(sentence: string): string | undefined {
  return HARM.exec(sentence)?.[0] ?? MODIFIER.exec(sentence)?.[0];
}

export function healthIn(sentence: string): number | undefined {
  const [found, after, before] = HEALTH.exec(sentence) ?? [];
  return found ? Number(after ?? before) : undefined;
}

/** The noun that some words open with: "Frayed cables" in "Frayed cables whip anyone who slips". */
export function nounIn(words: string, isSentence = true): string {
  const phrase =
    subjectOf(words.replace(/^(?:watch (?:out )?for|mind|beware(?: of)?) /i, '')).split(/[,:;.!?(]| [-–—] |—/)[0] ?? '';
  if (NO_SUBJECT.test(phrase)) return '';
  const all = phrase.trim().split(' ').slice(0, 6);
  const first = /^(?:the|an?)$/i.test(all[0] ?? '') ? 1 : 0;
  const end = all.findIndex((word, index) => index > first && SMALL_WORD.test(word));
  // Before "anyone" or "for" stands a verb, unless the sentence has had its verb taken off already.
  const hasVerb =
    isSentence &&
    end > first + 1 &&
    (/[^s]s$/.test(`${all[end - 1]}`)
      ? !/^(?:on|in|near|along|halfway)$/.test(`${all[end]}`) && (all[end] !== 'at' || end > first + 2)
      : /[^s]s$/.test(`${all[end - 2]}`));
  const noun = all.slice(0, end < 0 ? undefined : end - Number(hasVerb)).join(' ');
  return clipped(capitalised(noun.replace(/ of$/, '')));
}

/** The whole sentence is its text, which players read when it bites. */
export function keyFrom(sentence: string): Hazard {
  const [, cause = ''] = /\b(?:from|into|against|strikes|hits|touches) (?:the |an? )?(\p{L}.*)/u.exec(sentence) ?? [];
  const name = (nounIn(sentence) || nounIn(cause, false) || 'Hazard').replace(/^An? (.)/, (_, first) =>
    first.toUpperCase(),
  );
  const key = readKey(clausesOf(`Key: ${sentence}`), []);
  const [, sign, amount] = MODIFIER.exec(sentence) ?? [];
  return {
    ...key,
    name,
    text: sentence,
    bites: EACH_TIME.test(sentence) ? 'always' : key.bites,
    damage: key.damage || (HARM.exec(sentence)?.[0] ?? ''),
    modifier: key.modifier || (sign ? (sign === '+' ? 1 : -1) * Number(amount) : 0),
  };
}

const FACT_LABELS: [RegExp, string][] = [
  [HARM, 'Attacks'],
  [/\b(?:weak\w*|vulnerable|afraid|fears?|hates?|blind|cannot|can['’]t)\b/i, 'Weakness'],
  [/\b(?:immune|resist\w*)\b/i, 'Immunities'],
  [/\b(?:moves?|walks?|flies|crawls?|speed|fast|slow)\b/i, 'Movement'],
];

export function factFrom(sentence: string): { label: string; value: string } {
  const [label = '', value = ''] = splitLabel(sentence) ?? [];
  if (value && isShort(label, 3)) return { label, value };
  return { label: FACT_LABELS.find(([words]) => words.test(sentence))?.[1] ?? 'Special', value: sentence };
}

/** A machine of that name, with whatever the sentence says of its Health or its spirit. */
export function machineFrom(name: string, sentence: string, role?: 'core' | 'source'): MachinePlan {
  const hd = Number(/\b(\d{1,2}) ?HD\b|\bHD ?(\d{1,2})\b/i.exec(sentence)?.slice(1).join(''));
  const head = role === 'core' ? `${name} (demon-core${hd && hd <= MOST_SPIRIT_HD ? `, ${hd} HD` : ''})` : name;
  const plan = readMachine(
    { head, body: [], exact: false, note: [], guesses: [] },
    role === 'source' ? 'first' : 'last',
  );
  const health = role ? undefined : healthIn(sentence);
  return { ...plan, works: { ...plan.works, ...(health !== undefined && { health }) } };
}
