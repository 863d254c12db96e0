import { OPTION_SEPARATOR } from './draft';

const IN_BRACKETS = /^([^()]+) \(either ([^()]+?),? or ([^()]+)\)$/i;

/** Writes "Either X, or Y", "X, or Y" or "Wire (either X or Y)" as a row's options. */
export function asOptions(text: string): string {
  if (text.includes(OPTION_SEPARATOR)) return text;
  const bare = text.replace(/\.$/, '');
  const [, thing, one, other] = IN_BRACKETS.exec(bare) ?? [];
  if (thing) return `${thing} (${one})${OPTION_SEPARATOR}${thing} (${other})`;

  const offered = bare.replace(/^either /i, '');
  // An "or" inside brackets belongs to one option's description.
  const options = offered.split(offered === bare || offered.includes(', or ') ? /, or (?![^(]*\))/ : / or (?![^(]*\))/);
  return options.length > 1 ? options.join(OPTION_SEPARATOR) : text;
}
