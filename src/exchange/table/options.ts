import { OPTION_SEPARATOR } from './draft';

const IN_BRACKETS = /^([^()]+) \(either ([^()]+?),? or ([^()]+)\)$/i;
// An "or" inside brackets belongs to one option's description.
const ANY_OR = / or (?![^(]*\))/;
const AFTER_PAUSE = /[,;] or (?![^(]*\))/;

/** Writes "Either X, or Y", "X, or Y" or "Wire (either X or Y)" as a row's options. */
export function asOptions(text: string): string {
  if (text.includes(OPTION_SEPARATOR)) return text;
  const bare = text.replace(/\.$/, '');
  const [, thing, one, other] = IN_BRACKETS.exec(bare) ?? [];
  if (thing) return `${thing} (${one})${OPTION_SEPARATOR}${thing} (${other})`;

  const offered = bare.replace(/^either /i, '');
  const options = offered.split(offered === bare || /[,;] or /.test(offered) ? AFTER_PAUSE : ANY_OR);
  return options.length > 1 ? options.join(OPTION_SEPARATOR) : text;
}
