import { numeral } from '../rules/numerals';

/** Text as it is compared: without case or accents. */
export function plainText(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\0-~]+/g, (unusual) => unusual.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase());
}

/** The words that a search must find, ready to compare with `plainText`. */
export function searchWords(typed: string): string[] {
  return plainText(typed).split(/\s+/).filter(Boolean);
}

/** Turns a name that someone typed into a thing's id, so that "Gun drone" and "gun  drone" meet. */
export function nameKey(name: string): string {
  return plainText(name)
    .replace(/[\s/]+/g, ' ')
    .trim();
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${numeral(count)} ${count === 1 ? noun : nouns}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function present<Item>(items: readonly (Item | false | null | undefined | '' | 0)[]): Item[] {
  return items.filter(Boolean) as Item[];
}
