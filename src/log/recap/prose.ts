import { numeral } from '../../rules/numerals';
import { groupedBy } from '../groups';
import { damageInWords, type Harm } from '../harm';
import { capitalised, listed } from '../text';
import { roughFeet } from '../words/feet';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export function counted(count: number, noun: string, nouns = `${noun}s`): string {
  return `${NUMBERS[count] ?? numeral(count)} ${count === 1 ? noun : nouns}`;
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? counted(count, 'time');
}

/** With a capital and a full stop, unless it has an ending already. */
export function sentence(text: string): string {
  const trimmed = capitalised(text.trim());
  return trimmed === '' || /[.!?…]["”’)]?$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** Someone's sentence, to follow a colon. Only a plain first word loses its capital, since any other may be a name. */
export function runOn(text: string): string {
  return text.trim().replace(/^(An?|The|One|It|Its|What|Some\w*|Nothing)\b/, (word) => word.toLowerCase());
}

export function indefinite(noun: string): string {
  if (/^(the|an?) /i.test(noun)) return noun;
  return `${/^([aeio]|u(?!ni|s[eu])|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;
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
    const known = alike.filter(({ who }) => who.id || !/^bystander \d+$/.test(who.name)).map(({ who }) => nameOf(who));
    const others = alike.length - known.length;
    const bystanders = others === 0 ? [] : [others === 1 ? 'a bystander' : counted(others, 'bystander')];
    const verb = alike.length > 1 ? 'each take' : 'takes';
    return sentence(`${listed([...known, ...bystanders])} ${verb} ${damageInWords(alike[0])}`);
  });
}
