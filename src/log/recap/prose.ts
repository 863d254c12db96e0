import { STOCK_CATASTROPHES } from '../../rules/machines/catastrophe';
import { STOCK_MACHINES } from '../../rules/machines/stock-machines';
import { midSentence } from '../../rules/names';
import { numeral } from '../../rules/numerals';
import { groupedBy } from '../groups';
import { damageInWords, type Harm, peopleInWords } from '../harm';
import { capitalised, counted } from '../text';
import { roughFeet } from '../words/feet';

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? counted(count, 'time');
}

/** With a capital and a full stop, unless it has an ending already. */
export function sentence(text: string): string {
  const trimmed = capitalised(text.trim());
  return trimmed === '' || /[.!?…]["”’)]?$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** "moth" is Moth wherever the name falls in a sentence, and "The Widow" is the Widow. */
export function nameInProse(name: string): string {
  return midSentence(name === name.toLowerCase() ? capitalised(name) : name);
}

/** "Live frogs" has its capital from the keyboard. "Iron Maiden" and "Gnasher" may be names. */
export function commonNoun(words: string): string {
  return words.replace(/^\p{Lu}(?=\p{Ll}+ \p{Ll})/u, (capital) => capital.toLowerCase());
}

const STOCK_SENTENCES = [
  ...STOCK_CATASTROPHES.map(({ text }) => text),
  ...STOCK_MACHINES.flatMap(({ good, bad, wrong }) => [good, bad, wrong]),
];

/** Someone's sentence, to follow a colon. Only a plain first word loses its capital, since any other may be a name. */
export function runOn(text: string): string {
  const plainWord = STOCK_SENTENCES.some((stock) => text.startsWith(stock))
    ? /^\w/
    : /^(An?|The|One|It|Its|What|Some(one|thing|body)?|Nothing|Every\w*|All|Two|Three)\b(?! \p{Lu})/u;
  return text.trim().replace(plainWord, (word) => word.toLowerCase());
}

const MECHANICS = /\b\d*d\d+\b|(^|\s)[-−+]\d|\b(every check|on a fail|save (for|or|vs|versus)\b|DC ?\d)/i;

/** A GM's description, less the dice and modifiers that were there to run it by. */
export function withoutDice(text: string): string {
  const sentences = text
    .replace(/ ?\([^()]*\)/g, (aside) => (MECHANICS.test(aside.replace('(', ' ')) ? '' : aside))
    .replace(/,? (for|dealing|doing|taking) \d*d\d+([-+]\d+)?( \w+)? damage/gi, '')
    .split(/(?<=[.!?])\s+|\n/);
  const kept = sentences.map((one) => one.split(/(?=[,;:] )/).filter((clause) => !MECHANICS.test(clause)));
  return kept
    .map((clauses) => sentence(clauses.join('').replace(/^[,;:] (and )?/, '')))
    .filter(Boolean)
    .join(' ');
}

export function renamingInProse(thing: string, name: string): string {
  return `The party now calls ${thing} “${name}”`;
}

/** A story has no use for decimals. */
export function feetInProse(feet: number): string {
  const words = roughFeet(feet);
  return /\.\d/.test(words) ? `about ${numeral(Math.round(feet))} ft` : words;
}

/** "Vex, Moth and two bystanders each take 6 damage." */
export function harmInProse(harms: readonly Harm[], nameOf: (who: Harm['who']) => string): string[] {
  return groupedBy(harms, damageInWords).map((alike) => {
    const verb = alike.length > 1 ? 'each take' : 'takes';
    return sentence(
      `${peopleInWords(alike.map(({ who }) => (who.id ? nameOf(who) : who.name)))} ${verb} ${damageInWords(alike[0])}`,
    );
  });
}
