import { type Dice, formatDice } from '../../rules/dice/dice';
import { diceFrom, WRITTEN_DICE } from '../../rules/dice/dice-text';
import type { Draft } from './draft';
import { type Notes, quote } from './notes';

interface StatedDie {
  die: Dice;
  modifier?: string;
  /** The text without the die, where that can be taken out cleanly. */
  rest: string;
  /** The die opens or closes the text, as it does in a title. */
  apart: boolean;
}

const DIE = new RegExp(
  String.raw`(?:\broll (?:an? )?)?(?<![\p{L}\d])${WRITTEN_DICE}([+−-]\d{1,4})?(?![\p{L}\d])`,
  'iu',
);
const ROLL_WORD = /^(?:#|no\.?|nr\.?|number|rolls?|die|dice|range|(?:die|dice) roll|d)$/i;
const TEXT_WORD = /^(?:results?|items?|names?|text|entry|entries|descriptions?|effects?|outcomes?|options?)(?: \w)?$/i;

export function findDie(text: string): StatedDie | undefined {
  const match = DIE.exec(text);
  if (!match) return undefined;
  const [written, count = '', sides = '', modifier] = match;
  const die = diceFrom(count, sides);
  if (die.count === 0 || die.sides === 0) return undefined;
  const before = text.slice(0, match.index);
  const after = text.slice(match.index + written.length);
  const opens = /^[([]?$/.test(before);
  const closes = /^[)\]]?[:.]?$/.test(after);
  const isSentence = /^roll/i.test(written) && /^,? \p{Ll}/u.test(after);
  if (opens && !isSentence) return { die, modifier, apart: true, rest: after.replace(/^[)\]]?[\s:.,\p{Pd}]*/u, '') };
  if (closes) return { die, modifier, apart: true, rest: before.replace(/(?: ?[:,\p{Pd}])? ?[([]?$/u, '') };
  return { die, modifier, apart: false, rest: text };
}

export function namesRollColumn(cell: string): boolean {
  const rest = findDie(cell)?.rest;
  return rest === '' || ROLL_WORD.test(rest ?? cell);
}

export function namesTextColumn(cell: string): boolean {
  return TEXT_WORD.test(cell);
}

/** A header pasted without its columns, such as "d6 Result" or "Roll Item". */
export function isHeaderLine(text: string): boolean {
  const [first = '', second = '', ...others] = text.replace(/:$/, '').split(' ', 3);
  if (second === '') return namesRollColumn(first) || namesTextColumn(first);
  return others.length === 0 && namesRollColumn(first) && namesTextColumn(second);
}

/** Finds the title and the stated die in whatever stands above the rows. */
export function readHeading({ preamble, header, fullHeader }: Draft, notes: Notes): { title: string; die?: Dice } {
  const named = header.filter((cell) => cell !== '');
  // Alone above a list, "d20 Names" is its title.
  const aloneWithDie = preamble.length === 1 && /\d \w+s$/i.test(preamble.join());
  const headerInLines = named.length === 0 && !aloneWithDie;
  const headerCells = headerInLines ? preamble.filter(isHeaderLine) : named;
  const lines = headerInLines ? preamble.filter((line) => !isHeaderLine(line)) : preamble;
  const titleLine = lines.find((line) => findDie(line)?.apart && findDie(line)?.rest) ?? lines[0];

  const inHeader = findDie(headerCells.find(namesRollColumn) ?? headerCells[0] ?? '');
  const inTitle = findDie(titleLine ?? '');
  const dieLine = inHeader || inTitle ? undefined : lines.find(findDie);
  const stated = inHeader ?? inTitle ?? findDie(dieLine ?? '');

  if (titleLine !== undefined) notes.add(`Took ${quote(titleLine)} as the title.`);
  const shown = fullHeader?.length ? fullHeader : headerCells;
  if (headerCells.length > 0) notes.add(`Took ${quote(shown.join(', '))} as the header.`);
  if (dieLine !== undefined) notes.add(`Took the die from ${quote(dieLine)}.`);
  for (const line of lines) if (line !== titleLine) notes.leftOut(line);
  if (inHeader && inTitle && formatDice(inHeader.die) !== formatDice(inTitle.die)) {
    notes.add('The title and the header name different dice. Used the header’s.');
  }
  if (stated?.modifier) notes.add(`Left out the die’s ${stated.modifier}, as tables are rolled without a modifier.`);

  if (titleLine === undefined) return { title: titleFromHeader(named), die: stated?.die };
  // A full header leaves the title as written, so that a written-out table reads back the same.
  const title = inHeader && named.length > 0 ? titleLine : (inTitle?.rest ?? titleLine).replace(/ ?:$/, '');
  return { title, die: stated?.die };
}

function titleFromHeader(header: readonly string[]): string {
  const names = new Set(header.filter((cell) => !namesRollColumn(cell)));
  const [name = ''] = names;
  return names.size === 1 && !namesTextColumn(name) ? (findDie(name)?.rest ?? name) : '';
}
