export const NAME_LIMIT = 80;

/** Ends with an ellipsis where anything was cut, and never splits a character in two. */
export function clipped(text: string, limit = NAME_LIMIT): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** "The lift shaft" as it reads after "on". "A Wing" and "One Eye" start with no article. */
export function midSentence(name: string): string {
  return name.replace(/^(?:The|An) |^(?:A|Some|One) (?!\p{Lu})/u, (article) => article.toLowerCase());
}
