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
  /** Either every entry has a label or none has. */
  entries: Entry[];
  /** The entries come from columns side by side, so their order on the page means nothing. */
  sideBySide?: boolean;
}

export const OPTION_SEPARATOR = ' / ';
