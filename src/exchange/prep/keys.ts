import { BLANK_HAZARD, type Hazard, PENALTIES, type PENALTY_WORDS } from '../../rules/climbing/hazards';
import { parseNotation } from '../../rules/dice/notation-parser';
import { unmask } from './lines';
import { type Clause, clausesOf, rejoin, splitLabel } from './phrases';

const ALWAYS = /\b(?:(?:on )?(?:every|each|per) (?:check|roll|leg)|always)\b/i;
const ON_FAILURE = /\b(?:on|if|upon) (?:an? |any |they |you )?(?:failed(?: check| roll)?|fail(?:ure|s)?|fall)\b/i;
const DICE = /\b\d{0,3}d\d{1,4}(?: ?[-+−] ?\d{1,4}(?:d\d{1,4})?)?/i;
const DAMAGE = new RegExp(`${DICE.source}(?=(?: \\p{L}{1,20})? (?:damage|dmg|hp)\\b| from | ?[.,;)]| ?$)`, 'iu');
const MODIFIER = /^([-+−–])(\d{1,2})(?: to (?:the )?(?:chance|checks?|climb|crawl))?$/i;

/** Each in one clause, since a comma would end it. */
export const PENALTY_PHRASES = {
  usual: '',
  caught: 'fall one quarter then stuck',
  held: 'no fall',
  plunge: 'fall all the way',
} satisfies typeof PENALTY_WORDS;

/** "Live wires: 1d6 on a failure" */
export function isKey(sentence: string): boolean {
  const [name = '', rule = ''] = splitLabel(sentence) ?? [];
  if (!name) return false;
  const hurts = ALWAYS.test(rule) || ON_FAILURE.test(rule) || DAMAGE.test(rule);
  return hurts || MODIFIER.test(clausesOf(rule)[0]?.text ?? '');
}

const WHEN = new RegExp(`\\b(?:on )?(?:every|each|per) (?:check|roll|leg)\\b|${ON_FAILURE.source}`, 'i');
const HARM = new RegExp(`${DICE.source}|(?<=^|[ (])[-+−]\\d{1,2}\\b`, 'i');
const VERB = /\b(?:deals?|do(?:es)?|inflicts?|takes?|suffers?)\b/i;
const RULE_BEGINS = new RegExp(`${WHEN.source}|${HARM.source}|${VERB.source}`, 'i');

/** Without a colon, a key must say both when it bites and what it does: "Live wires, 1d6 on a failure". */
export function isLooseKey(sentence: string): boolean {
  return WHEN.test(sentence) && HARM.test(sentence) && !isKey(sentence);
}

/** The words before a loose key's rule, and that rule. */
export function splitLooseKey(sentence: string): [lead: string, rule: string] {
  const at = sentence.search(RULE_BEGINS);
  const [lead, rule] = [sentence.slice(0, at).trimEnd(), sentence.slice(at)];
  return [lead.replace(/ ?[,;(–—-]$/, ''), lead.endsWith('(') ? rule.replace(')', '') : rule];
}

function readRule(text: string): Partial<Hazard> | undefined {
  const [, sign, amount] = MODIFIER.exec(text) ?? [];
  if (sign) return { modifier: (sign === '+' ? 1 : -1) * Number(amount) || 0 };
  const penalty = PENALTIES.find((each) => PENALTY_PHRASES[each] === text.toLowerCase());
  if (penalty) return text ? { penalty } : {};
  const damage = unmask(text.replace(/ (?:damage|dmg)$/i, ''));
  return parseNotation(damage).ok ? { damage } : undefined;
}

/** A sentence that says more than the rule is also kept as the key's text. */
export function readKey(sentence: readonly Clause[], guesses: string[]): Hazard {
  const [name = '', said = ''] = splitLabel(rejoin(sentence)) ?? [];
  const key: Hazard = { ...BLANK_HAZARD, name: unmask(name), bites: ALWAYS.test(said) ? 'always' : 'failure' };
  const rule = said.replace(ALWAYS, '').replace(ON_FAILURE, '');
  for (const { text } of clausesOf(rule)) {
    const part = readRule(text.replace(/^: ?/, ''));
    Object.assign(key, part ?? { text: unmask(said) });
  }
  if (!key.damage && key.text) Object.assign(key, readRule(DAMAGE.exec(rule)?.[0] ?? ''));
  if (rule === said) guesses.push(`“${key.name}” bites on a failure, as it does not say “on every check”.`);
  return key;
}
