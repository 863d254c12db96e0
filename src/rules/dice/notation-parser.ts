import { sum } from '../arithmetic';
import { clipped } from '../names';
import { numeral } from '../numerals';
import { diceFrom, tidyDice, WRITTEN_DICE } from './dice-text';
import type { Notation, Term } from './notation';

interface Refused {
  ok: false;
  problem: 'syntax' | 'limit';
  message: string;
}

type ParsedNotation = { ok: true; notation: Notation } | Refused;

export const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_TERMS = 10;
const MAX_TIMES = 1000;
const MAX_MODIFIER = 1_000_000;
const MAX_LENGTH = 200;

const TERM = new RegExp(`^${WRITTEN_DICE}(?:(k[hl]?|d[hl]|d(?=\\d))(\\d*))?(?:x(\\d+))?$`);

export function parseNotation(text: string): ParsedNotation {
  const typed = tidyDice(text);
  if (typed.length > MAX_LENGTH) return refuse('limit', 'That is too long for one roll. Try something like 2d6+1.');
  if (typed === '') return refuse('syntax', 'Type some dice, such as 2d6+1.');

  const terms: Term[] = [];
  const numbers: number[] = [];
  for (const part of typed.split(/(?<![+-])(?=[+-])/)) {
    const unsigned = part.replace(/^[+-]{1,2}/, '');
    const sign = /^(?:\+-|-\+|-(?!-))/.test(part) ? -1 : 1;
    if (/^\d+$/.test(unsigned)) {
      numbers.push(sign * Number(unsigned));
      continue;
    }
    const read = readTerms(unsigned, sign) ?? refuse('syntax', explainSyntax(unsigned, text.trim()));
    if ('problem' in read) return read;
    terms.push(...read);
  }

  const modifier = sum(numbers);
  if (terms.length === 0) return refuse('syntax', 'There are no dice in that. Try something like d20 or 2d6+1.');
  if (sum(terms.map((term) => term.count)) > MAX_DICE) return TOO_MANY_DICE;
  if (terms.length > MAX_TERMS) return refuse('limit', `You can add up to ${MAX_TERMS} sets of dice.`);
  if ([modifier, ...numbers].some((number) => Math.abs(number) > MAX_MODIFIER)) {
    return refuse('limit', `You can add or take away up to ${numeral(MAX_MODIFIER)}.`);
  }
  return { ok: true, notation: { terms, modifier } };
}

const TOO_MANY_DICE = refuse('limit', `You can roll up to ${MAX_DICE} dice at once.`);

/** One term, but for 2d66, which is a d66 twice. */
function readTerms(written: string, sign: number): Term[] | Refused | undefined {
  const [, countText = '', sidesText, choice, chosenText, timesText = '1'] = TERM.exec(written) ?? [];
  if (!sidesText) return undefined;
  const count = Number(countText || 1);
  const single = { ...diceFrom('', sidesText), times: sign * Number(timesText) };
  if (count === 0) return refuse('syntax', 'Roll at least one die.');
  if (single.sides === 0) return refuse('syntax', 'A die needs at least one side.');
  if (single.times === 0) return refuse('syntax', 'Multiply by 1 or more.');
  if (count > MAX_DICE) return TOO_MANY_DICE;
  if (single.sides > MAX_SIDES) return refuse('limit', `A die can have up to ${numeral(MAX_SIDES)} sides.`);
  if (Number(timesText) > MAX_TIMES) return refuse('limit', `You can multiply by up to ${numeral(MAX_TIMES)}.`);
  if (single.digits) {
    return choice
      ? refuse('syntax', `Every die of a d${sidesText} is a digit, so all are kept.`)
      : Array(count).fill(single);
  }
  if (!choice) return [{ ...single, count }];

  const chosen = Number(chosenText || 1);
  const drops = choice.startsWith('d');
  const kept = drops ? count - chosen : chosen;
  if (chosen > count) {
    return refuse('syntax', `You cannot ${drops ? 'drop' : 'keep'} ${chosenText} dice when you roll only ${count}.`);
  }
  if (kept === 0) return refuse('syntax', 'Keep at least one die.');
  const which = choice === 'kl' || choice === 'dh' ? 'lowest' : 'highest';
  return [{ ...single, count, keep: { which, count: kept } }];
}

function explainSyntax(part: string, typed: string): string {
  if (part === '') return 'Put a number after the plus or minus, as in 2d6+1.';
  if (/^\d*d$/.test(part)) return 'Put the number of sides after the d, as in 2d6.';
  if (/[()]/.test(part)) return 'Brackets are not read. Write it out, as in 2d6x10+10.';
  if (/\d \d|d\d+[ ,]\d*d\d/.test(part)) return 'Put a plus or minus between the parts, as in 2d6+1d4+1.';
  if (/\d[.,]\d/.test(part)) return 'Use whole numbers only, as in 2d6+1.';
  if (/^\d+(?:k|d[hl])[hl\d]*$/.test(part))
    return 'Put kh or kl after the dice and before the modifier, as in 2d20kh+1.';
  if (/^\d+x/.test(part)) return 'Put the x straight after the dice that it multiplies, as in 3d6x10.';
  return `“${clipped(typed)}” cannot be rolled here. Try 2d6+1d4, 4d6kh3, 4d6dl1, 3d6x10 or d66.`;
}

function refuse(problem: Refused['problem'], message: string): Refused {
  return { ok: false, problem, message };
}

// A number before "-foot" or a word before "d6" is prose, so a mention must start and end cleanly.
const SET = String.raw`${WRITTEN_DICE}(?:(?:k[hl]?|d[hl])\d*)?(?: ?[x×*] ?\d+(?:,000)?)?`;
const MENTION = new RegExp(
  String.raw`(?<![\p{L}\d])${SET}(?:(?: [+−–-] |[+−–-]| ?\+ ?)(?:${SET}|\d+(?![\d%]|-\p{L}|[dw]\d)))*(?!\d)(?:(?!\p{L})|(?=(?:[cegps]p|ft|hp)\b))`,
  'giu',
);

/** The dice in a text such as "2d6 rats and 1d4+1 bats". */
export function findNotations(text: string): Notation[] {
  return (text.match(MENTION) ?? []).map(parseNotation).flatMap((parsed) => (parsed.ok ? parsed.notation : []));
}
