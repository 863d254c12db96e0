import type { Choices } from './choices';
import type { Label } from './range';

export interface Entry {
  label?: Label;
  text: string;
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
