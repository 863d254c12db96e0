export const NAME_LIMIT = 80;

/** Ends with an ellipsis where anything was cut, and never splits a character in two. */
export function clipped(text: string, limit = NAME_LIMIT): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
