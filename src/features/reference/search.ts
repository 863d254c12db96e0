import { searchWords } from '../../log/text';

/** Without its punctuation or ending, so that "ropes?", "roped" and "rope" all find each other, as do "cutting" and "cut". */
function stemOf(word: string): string {
  const bare = word.replace(/^[^\p{L}\d]+|(?:'s)?[^\p{L}\d]*$/gu, '');
  return bare.replace(/(?<=\p{L}{2}([gmnpt]))\1(?:ing|ed)$|(?<=\p{L}{3})(?:ing|ies|es|ed|s|e|y)$/u, '');
}

export function searchStems(typed: string): string[] {
  return searchWords(typed.replace(/[,;/](?=\p{L})/gu, ' '))
    .map(stemOf)
    .filter(Boolean);
}

/** Each stem must start a word, or "hit" from "hits" would find "white". */
export function mentionsAll(text: string, stems: readonly string[]): boolean {
  const words = searchWords(text).flatMap((word) => [
    word.replace(/^[^\p{L}\d]+/u, ''),
    ...word.split(/[^\p{L}\d]+|(?<=\d)(?=d\d)|^un/u),
  ]);
  return stems.every((stem) => words.some((word) => word.startsWith(stem)));
}
