import { numeral } from '../rules/numerals';

/** Letters that Unicode does not split into a plain one and an accent. */
const PLAIN: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ς: 'σ',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** Text as it is compared: without case, accents, invisible marks, or kinds of quote and dash. */
export function plainText(text: string): string {
  return text.toLowerCase().replace(/[^\0-~]+/g, (unusual) =>
    unusual
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}\p{Cf}]/gu, '')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[‘’ʼ′]/g, "'")
      .replace(/[“”„]/g, '"')
      .replace(/./g, (letter) => PLAIN[letter] ?? letter),
  );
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

export function isNameOf(name: string, named: readonly { name: string }[]): boolean {
  return named.some((other) => nameKey(other.name) === nameKey(name));
}

/** "Stranger", or failing that "Stranger 2", and so on. */
export function unusedName(stem: string, named: readonly { name: string }[]): string {
  let name = stem;
  for (let number = 2; isNameOf(name, named); number++) name = `${stem} ${number}`;
  return name;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${numeral(count)} ${count === 1 ? noun : nouns}`;
}

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Like `plural`, with a small number spelt out. */
export function counted(count: number, noun: string, nouns = `${noun}s`): string {
  return `${NUMBERS[count] ?? numeral(count)} ${count === 1 ? noun : nouns}`;
}

export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** "Rust mites" gives "Rust mite". A word that is no plural stays as it is. */
export function singular(words: string): string {
  return words
    .replace(/(?<=[^bx])ies$/, 'y')
    .replace(/(?<=l)ves$/, 'f')
    .replace(/(?<=ch|sh|ss|x)es$|(?<![su])s$/i, '');
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function addition(faces: readonly number[], total: number): string {
  return faces.length > 1 ? `${faces.join(' + ')} = ${total}` : `${total}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function present<Item>(items: readonly (Item | false | null | undefined | '' | 0)[]): Item[] {
  return items.filter(Boolean) as Item[];
}
