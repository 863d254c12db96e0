import { clamp } from '../../../rules/arithmetic';
import { type Dice, formatDice } from '../../../rules/dice/dice';
import { greatestTotal, leastTotal, totalAt, totalCount } from '../../../rules/dice/totals';
import type { Table } from '../../../rules/tables/table';
import type { Draft, Entry } from '../draft';
import { MAX_TABLE_SIDES } from '../limits';
import type { Notes } from '../notes';
import { onOneDie } from './digit-dice';
import { type Label, rangeOn } from './range';

type Numbered = Required<Entry>;

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_DICE_ASSUMED = 4;
/** Ranges are made to fit a die that exists, such as those of the odd-sided sets. */
const MADE_SIDES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100];

/** Settles the die and turns what was written beside each row into its range. */
export function numberRows({ entries, unordered }: Draft, named: Dice | undefined, notes: Notes): Table {
  const fromDigits = onOneDie(entries, named, notes);
  if (fromDigits) return fromDigits;
  const numbered = withOpenStart(entries.flatMap(({ label, text }) => (label ? [{ label, text }] : [])));
  const stated = named?.digits ? digitsOrSides(named, entries, notes) : named;
  if (numbered.length === 0) return numberInOrder(entries, stated, notes);
  if (!stated || numbered.length === totalCount(stated)) {
    if (numbered.length > 2 && numbered.every(({ label }) => label.low === 1 && label.high === 1)) {
      notes.add('Every row was numbered 1, so they were numbered in order.');
      return numberInOrder(entries, stated, notes);
    }
  }

  const labels = numbered.map((entry) => entry.label);
  if (stated?.digits && labels.every(({ low, high }, index) => low === index + 1 && high === low)) {
    notes.add(`Renumbered the rows as a ${formatDice(stated)} reads.`);
    return numberInOrder(entries, stated, notes);
  }
  const die = stated ?? assume(inferDie(labels), notes);
  const rows = numbered.flatMap((entry) => rowsOn(die, entry, notes));
  if (unordered || labels.some((label) => label.zero)) rows.sort((first, second) => first.low - second.low);
  return { die, rows };
}

/** When the lowest row alone has a dash after its number, that is "or less". */
function withOpenStart(rows: Numbered[]): Numbered[] {
  const [dashed, ...others] = rows.filter(({ label }) => label.dashed);
  if (!dashed || others.length > 0 || rows.length < 2 || rows.some(({ label }) => label.low < dashed.label.low))
    return rows;
  return rows.map((row) => (row === dashed ? { ...row, label: { ...row.label, open: 'below' } } : row));
}

/** A "d66" that has 66 rows, or counts from 1 to 66, does mean a die of that many sides. */
function digitsOrSides(die: Dice, entries: readonly Entry[], notes: Notes): Dice {
  const sides = greatestTotal(die);
  const fromOne = entries.some(({ label }) => label?.low === 1 && !label.open);
  const counts = entries.length === sides || (fromOne && entries.some(({ label }) => label?.high === sides));
  if (counts) notes.add(`The rows count from 1 to ${sides}, so the die is not read as tens and units.`);
  return counts ? { count: 1, sides } : die;
}

function numberInOrder(entries: readonly Entry[], stated: Dice | undefined, notes: Notes): Table {
  const die = stated ?? assume({ count: 1, sides: entries.length }, notes);
  if (die.count > 1)
    notes.add(`Numbered the rows from ${leastTotal(die)}, the least that ${formatDice(die)} can roll.`);
  const rows = entries.map(({ text }, index) => ({
    low: totalAt(die, index + 1),
    high: totalAt(die, index + 1),
    text,
  }));
  return { die, rows };
}

function rowsOn(die: Dice, { label, text }: Numbered, notes: Notes): Table['rows'] {
  const { low, high } = rangeOn(die, label);
  if (label.open) notes.add(`Read the open-ended row ${label.low} as ${low} to ${high}.`);
  if (low > high) {
    notes.about('Turned round a range that ran backwards', `${low}–${high}`);
    return [{ low: high, high: low, text }];
  }
  const top = label.zero && rangeOn(die, { ...label, high: 0 }).high;
  if (!top || high > top) return [{ low, high, text }];
  notes.add(`Read zero as ${top}, as on the dice.`);
  if (low === top) return [{ low, high, text }];
  // "00–09" holds the die's highest roll along with its lowest.
  return [
    { low: 1, high, text },
    { low: top, high: top, text },
  ];
}

function inferDie(labels: readonly Label[]): Dice {
  const least = Math.min(...labels.map(({ low, high }) => Math.min(low, high)));
  const written = Math.max(...labels.map(({ low, high }) => Math.max(low, high)));
  if (least === 0 && [9, 99, 999].includes(written)) return { count: 1, sides: written + 1 };

  const inDigits = labels.every(({ low, high }) => /^[1-6]+$/.test(`${low}${high}`));
  if (inDigits && least === 11 && written > 60 && written <= 66) return { count: 2, sides: 6, digits: true };
  if (inDigits && least === 111 && written > 600 && written <= 666) return { count: 3, sides: 6, digits: true };

  const openBelow = labels.some((label) => label.open === 'below');
  const openAbove = labels.some((label) => label.open === 'above' && label.low === written);
  // "6-, 7–9, 10+" is how a whole family of games reads two d6.
  if (openBelow && openAbove && least === 6 && written === 10) return { count: 2, sides: 6 };
  const count = !openBelow && least > 1 && least <= MOST_DICE_ASSUMED ? least : 1;
  // Rows from 2 to 11 lack one total of 2d6, but two faces of a d12.
  const mayLack = openAbove ? Infinity : Number(count > 1);
  const sides = USUAL_SIDES.find((usual) => count * usual >= written && count * usual - written <= mayLack);
  if (sides) return { count, sides };
  const made = labels.some(({ low, high }) => low < high) && MADE_SIDES.find((each) => each >= written);
  return { count: 1, sides: made || clamp(written, 1, MAX_TABLE_SIDES) };
}

function assume(die: Dice, notes: Notes): Dice {
  notes.add(`No die is stated, so ${formatDice(die)} is assumed.`);
  return die;
}
