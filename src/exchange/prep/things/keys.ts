import { present, signed } from '../../../log/text';
import { placeInWords } from '../../../log/words/keys';
import { BLANK_HAZARD, chanceOf, type Hazard, PENALTIES, type PENALTY_WORDS } from '../../../rules/climbing/hazards';
import { parseNotation } from '../../../rules/dice/notation-parser';
import { unmask } from '../outline/lines';
import { CHANCE, PLACE, readChance, readPlace } from './key-places';
import { type Clause, clausesOf, isShort, rejoin, splitLabel } from './phrases';

const ALWAYS = /\b(?:(?:on )?(?:every|each|per) (?:check|roll|leg)|always)\b/i;
const ON_FAILURE = /\b(?:on|if|upon) (?:an? |any |they |you )?(?:failed(?: check| roll)?|fail(?:ure|s)?|fall)\b/i;
const DICE = /\b\d{0,3}d\d{1,4}(?: ?[-+−] ?\d{1,4}(?:d\d{1,4})?)?/i;
const DAMAGE = new RegExp(`${DICE.source}(?=(?: \\p{L}{1,20})? (?:damage|dmg|hp)\\b| from | ?[.,;)]| ?$)`, 'iu');
const MODIFIER = /^([-+−–])(\d{1,2})(?: to (?:the )?(?:chance|checks?|climb|crawl))?$/i;

/** Each in one clause, since a comma would end it. */
const PENALTY_PHRASES = {
  usual: '',
  caught: 'fall one quarter then stuck',
  held: 'no fall',
  plunge: 'fall all the way',
} satisfies typeof PENALTY_WORDS;

const WHERE_OR_HOW_OFTEN = new RegExp(`(?:${PLACE.source}|${CHANCE.source})`, 'gi');
/** Things that have a place on a route, or are the route, and harm nobody. */
const HARMLESS =
  /\b(?:ledge|door|hatch|exit|entrance|opening|landing|alcove|niche|window|top|end|start|begin|open|climb|shaft|tunnel|pipe|ladder|rope|monster|encounter)s?\b/i;

function withoutPlaceOrChance(text: string): string {
  return text
    .replace(WHERE_OR_HOW_OFTEN, '')
    .replace(/\( ?\)/, '')
    .trim();
}

/** A name with a place or a chance, and no more: "Live wires at 40 ft", "Floods: 1 time in 6". */
function isBareKey(name: string, rule: string): boolean {
  const isAllSaid = /\d/.test(rule) && /^[ ,.]*$/.test(withoutPlaceOrChance(rule));
  return isAllSaid && /^\D+$/.test(name) && isShort(name, 4) && !HARMLESS.test(name);
}

/** "Live wires: 1d6 on a failure" */
export function isKey(sentence: string): boolean {
  const [name = '', rule = ''] = splitLabel(sentence) ?? [];
  if (!name) return false;
  const effect = withoutPlaceOrChance(rule);
  const hurts = ALWAYS.test(rule) || ON_FAILURE.test(rule) || DAMAGE.test(effect);
  return hurts || MODIFIER.test(clausesOf(effect)[0]?.text ?? '') || isBareKey(name, rule);
}

const WHEN = new RegExp(`\\b(?:on )?(?:every|each|per) (?:check|roll|leg)\\b|${ON_FAILURE.source}`, 'i');
const HARM = new RegExp(`${DICE.source}|(?<=^|[ (])[-+−]\\d{1,2}\\b`, 'i');
const VERB = /\b(?:deals?|do(?:es)?|inflicts?|takes?|suffers?)\b/i;
const RULE_BEGINS = new RegExp(`${WHEN.source}|${HARM.source}|${VERB.source}|${WHERE_OR_HOW_OFTEN.source}`, 'i');

/** Without a colon, a key must say when or where it bites, and as a rule what it does: "Live wires, 1d6 on a failure". */
export function isLooseKey(sentence: string): boolean {
  if (isKey(sentence)) return false;
  if (WHEN.test(sentence) && HARM.test(sentence)) return true;
  if (!PLACE.test(sentence) && !CHANCE.test(sentence)) return false;
  const [lead, rule] = splitLooseKey(sentence);
  const name = clausesOf(lead).at(-1)?.text ?? '';
  return isBareKey(name, rule) || (DAMAGE.test(withoutPlaceOrChance(rule)) && !HARMLESS.test(name));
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
  const [label = '', said = ''] = splitLabel(rejoin(sentence)) ?? [];
  const name = unmask(withoutPlaceOrChance(label) || label);
  const [place, chance] = [readPlace(`${said}; ${label}`, name, guesses), readChance(`${said}; ${label}`)];
  const saysWhen = ALWAYS.test(said) || ON_FAILURE.test(said);
  const always = saysWhen ? ALWAYS.test(said) : !!(place || chance);
  const key: Hazard = { ...BLANK_HAZARD, name, bites: always ? 'always' : 'failure', place, chance: chance ?? null };
  const rule = withoutPlaceOrChance(said).replace(ALWAYS, '').replace(ON_FAILURE, '');
  for (const { text } of clausesOf(rule)) {
    const part = readRule(text.replace(/^: ?/, ''));
    Object.assign(key, part ?? { text: unmask(said) });
  }
  if (!key.damage && key.text) Object.assign(key, readRule(DAMAGE.exec(rule)?.[0] ?? ''));
  if (!saysWhen) {
    const [taken, other] = always ? ['on a pass too', 'on a failure'] : ['on a failure', 'on every check'];
    guesses.push(`“${name}” bites ${taken}, as it does not say “${other}”.`);
  }
  if (chance === chanceOf(key)) return key;
  const needs = chance ? 'cannot go with a modifier or a changed failure' : 'must be 1 to 5 in 6';
  guesses.push(`“${name}” bites every time, as a chance ${needs}.`);
  return { ...key, text: unmask(said), chance: null };
}

/** A key's rule as `readKey` reads it. Its `damage` must be escaped already. */
export function writeKeyRule(key: Hazard): string {
  const { bites, damage, modifier, penalty, place } = key;
  const when = bites === 'always' ? 'on every check' : 'on a failure';
  const chance = chanceOf(key);
  return present([
    damage ? `${damage} ${when}` : when,
    place && placeInWords(place),
    chance && `${chance} in 6`,
    modifier && `${signed(modifier)} to the chance`,
    PENALTY_PHRASES[penalty],
  ]).join(', ');
}
