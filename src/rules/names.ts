export const NAME_LIMIT = 80;

/** Ends with an ellipsis where anything was cut, and never splits a character in two. */
export function clipped(text: string, limit = NAME_LIMIT): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** "The lift shaft" as it reads after "on". "A Wing" and "One Eye" start with no article. */
export function midSentence(name: string): string {
  return name.replace(/^(?:The|An) |^(?:A|Some|One) (?!\p{Lu})/u, (article) => article.toLowerCase());
}

/** By the look of it: "Crabs", and "flasks of oil". */
export function isPlural(name: string): boolean {
  return /[^sui’']s$/i.test(name.replace(/ (of |\().*/s, ''));
}

export function possessive(name: string): string {
  return `${name}’${/[^sui]s$/i.test(name) ? '' : 's'}`;
}

export function indefinite(noun: string): string {
  if (/^(the|an?) /i.test(noun)) return noun;
  if (isPlural(noun)) return `some ${noun}`;
  return `${/^([aeio]|u(?!ni|s[eu])|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}
