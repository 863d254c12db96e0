import { range } from '../../rules/arithmetic';
import type { Dice } from '../../rules/dice/dice';
import type { Table } from '../../rules/tables/table';
import { type Draft, OPTION_SEPARATOR } from './draft';
import type { Notes } from './notes';

/** What is known of a table that will stand in for a stock one. */
export interface Expected {
  die?: Dice;
  /** Its rows offer a choice. */
  hasOptions?: boolean;
  /** Each face has an effect of its own, and only its words change. */
  reworded?: boolean;
  /** Its rows run from full Health down to 0. */
  byHealth?: boolean;
}

const IN_BRACKETS = /^([^()]+) \(either ([^()]+?),? or ([^()]+)\)$/i;
// An "or" inside brackets belongs to one option's description.
const ANY_OR = / or (?![^(]*\))/;
const AFTER_PAUSE = /[,;] or (?![^(]*\))/;

/** Writes "Either X, or Y", "X, or Y" or "Wire (either X or Y)" as a row's options. */
function asOptions(text: string): string {
  if (text.includes(OPTION_SEPARATOR)) return text;
  const bare = text.replace(/\.$/, '');
  const [, thing, one, other] = IN_BRACKETS.exec(bare) ?? [];
  if (thing) return `${thing} (${one})${OPTION_SEPARATOR}${thing} (${other})`;

  const offered = bare.replace(/^either /i, '');
  const options = offered.split(offered === bare || /[,;] or /.test(offered) ? AFTER_PAUSE : ANY_OR);
  return options.length > 1 ? options.join(OPTION_SEPARATOR) : text;
}

/** "Health 6: Hums" is numbered 6. */
export function withoutHealthWords(text: string): string {
  return text.replace(/^(?:health|hp) (?=\d)/gim, '');
}

/** Symptoms numbered 6 to 0 are numbered by Health, so 6 is the first row. */
export function rowsForHealth(draft: Draft, { die, byHealth }: Expected, notes: Notes): Draft {
  // "1–0" was read as running up to 10.
  const spans = draft.entries.flatMap(({ label }) =>
    label ? [[label.low, label.open === 'below' ? 0 : label.high % 10]] : [],
  );
  const numbers = spans.flat();
  const countsDown = (numbers[0] ?? 0) > (numbers.at(-1) ?? 0);
  if (!byHealth || !die || Math.max(...numbers) >= die.sides || !(countsDown || numbers.includes(0))) return draft;
  notes.add('Read the numbers as Health.');
  const entries = draft.entries.map(({ text }, index) => {
    const span = spans[index] ?? [];
    return { label: { low: die.sides - Math.max(...span), high: die.sides - Math.min(...span) }, text };
  });
  return { ...draft, entries, unordered: true };
}

export function fitRows({ die, rows }: Table, expected: Expected, notes: Notes): Table {
  const fitted = rows.flatMap((row) => {
    const text = expected.hasOptions ? asOptions(row.text) : row.text;
    if (text !== row.text) notes.about('Read as a choice', row.text);
    if (!expected.reworded || row.low === row.high || row.high > (expected.die?.sides ?? 0)) return { ...row, text };
    notes.about('Repeated for each of its numbers, as each keeps its own meaning', row.text);
    return range(row.low, row.high).map((face) => ({ low: face, high: face, text }));
  });
  return { die, rows: fitted };
}
