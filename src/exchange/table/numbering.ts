import { clamp } from '../../rules/arithmetic';
import { type Dice, formatDice } from '../../rules/dice';
import type { Table } from '../../rules/table';
import type { Draft, Entry } from './draft';
import { MAX_TABLE_SIDES } from './limits';
import type { Notes } from './notes';
import { type Label, rangeOn } from './range';

type Numbered = Required<Entry>;

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_DICE_ASSUMED = 4;
const D36 = { count: 1, sides: 36 };
const D66_NOTE = 'Read as a d66 table and renumbered 1 to 36, which keeps every row’s chance.';

/** Settles the die and turns what was written beside each row into its range. */
export function numberRows({ entries, sideBySide }: Draft, stated: Dice | undefined, notes: Notes): Table {
  const numbered = entries.flatMap(({ label, text }) => (label ? [{ label, text }] : []));
  if (numbered.length === 0) return numberInOrder(entries, stated, notes);
  if (!stated || numbered.length === stated.count * (stated.sides - 1) + 1) {
    if (numbered.length > 2 && numbered.every(({ label }) => label.low === 1 && label.high === 1)) {
      notes.add('Every row was numbered 1, so they were numbered in order.');
      return numberInOrder(entries, stated, notes);
    }
  }

  const labels = numbered.map((entry) => entry.label);
  if ((!stated || isD66(stated)) && countsLikeD66(labels)) {
    notes.add(D66_NOTE);
    const rows = numbered.map(({ label, text }) => ({ low: fromD66(label.low), high: fromD66(label.high), text }));
    return { die: { ...D36 }, rows: rows.sort((first, second) => first.low - second.low) };
  }

  const die = stated ?? assume(inferDie(labels), notes);
  const rows = numbered.flatMap((entry) => rowsOn(die, entry, notes));
  if (sideBySide || labels.some((label) => label.zero)) rows.sort((first, second) => first.low - second.low);
  return { die, rows };
}

function numberInOrder(entries: readonly Entry[], stated: Dice | undefined, notes: Notes): Table {
  const asD36 = stated && isD66(stated) && entries.length === D36.sides;
  if (asD36) notes.add(D66_NOTE);
  const die = asD36 ? { ...D36 } : (stated ?? assume({ count: 1, sides: entries.length }, notes));
  if (die.count > 1) notes.add(`Numbered the rows from ${die.count}, the least that ${formatDice(die)} can roll.`);
  return { die, rows: entries.map(({ text }, index) => ({ low: die.count + index, high: die.count + index, text })) };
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

  const openBelow = labels.some((label) => label.open === 'below');
  const openAbove = labels.some((label) => label.open === 'above' && label.low === written);
  const count = !openBelow && least > 1 && least <= MOST_DICE_ASSUMED ? least : 1;
  const sides = USUAL_SIDES.find((usual) => (openAbove ? count * usual >= written : count * usual === written));
  return sides ? { count, sides } : { count: 1, sides: clamp(written, 1, MAX_TABLE_SIDES) };
}

function assume(die: Dice, notes: Notes): Dice {
  notes.add(`No die is stated, so ${formatDice(die)} is assumed.`);
  return die;
}

function isD66({ count, sides }: Dice): boolean {
  return count === 1 && sides === 66;
}

function countsLikeD66(labels: readonly Label[]): boolean {
  const ends = labels.flatMap(({ low, high }) => [low, high]);
  return ends.includes(11) && ends.includes(66) && ends.every((end) => /^[1-6]{2}$/.test(String(end)));
}

function fromD66(roll: number): number {
  return (Math.floor(roll / 10) - 1) * 6 + (roll % 10);
}
