import type { Label } from './numbers/range';

export interface Entry {
  label?: Label;
  text: string;
}

/** One of the tables that a grid could be read as. */
export interface ColumnChoice {
  name: string;
  /** Its first cells, to know it by. */
  sample: string;
  /** The grid's columns that it is made of, with its numbers first. */
  cells: number[];
}

export interface Choices {
  /** Several columns of text can also be joined. Several columns of ranges cannot. */
  of: 'texts' | 'ranges';
  columns: ColumnChoice[];
}

/** A table's parts as they were laid out, before its die and numbers are settled. */
export interface Draft {
  /** The lines above the table. */
  preamble: string[];
  header: string[];
  /** With the columns that were not chosen. */
  fullHeader?: string[];
  /** Either every entry has a label or none has. */
  entries: Entry[];
  /** Their order on the page means nothing, as when they come from columns side by side. */
  unordered?: boolean;
  /** Where the grid holds more than one table. */
  choices?: Choices;
}

export const OPTION_SEPARATOR = ' / ';
