import { formatDice } from '../../rules/dice';
import { formatRange, type Table } from '../../rules/table';
import { escapeMarkup } from './markup';

/** A Markdown table, since its cells leave no doubt where a row's numbers end. Runs of white space become one space. */
export function writeTable(title: string, { die, rows }: Table): string {
  const heading = escapeMarkup(title);
  return [
    ...(heading === '' ? [] : [`# ${heading}`, '']),
    `| ${formatDice(die)} | Result |`,
    '| --- | --- |',
    ...rows.map((row) => `| ${formatRange(row)} | ${escapeMarkup(row.text)} |`),
    '',
  ].join('\n');
}
