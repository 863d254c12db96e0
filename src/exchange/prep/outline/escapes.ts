const MARKS = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
const FIRST_MASK = 0x80;

/** A mark after a backslash is only text. It hides as a control character, which tidied text never holds. */
export function mask(text: string): string {
  return text.replace(/\\([!-/:-@[-`{-~])/g, (_, mark) => String.fromCharCode(FIRST_MASK + MARKS.indexOf(mark)));
}

export function unmask(text: string): string {
  if (!/[\x80-\x9f]/.test(text)) return text;
  return text.replace(/[\x80-\x9f]/g, (masked) => MARKS.charAt(masked.charCodeAt(0) - FIRST_MASK));
}
