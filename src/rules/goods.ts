/** Something for a pack that no dissection gave. */
export interface Goods {
  name: string;
  count: number;
  /** The slots that one piece fills. */
  each: number;
  /** It is salvage, which has no pieces and is counted in slots. */
  inSlots?: boolean;
}

export const MOST_PIECES = 1_000_000;

/** More pieces than this are taken for small ones, until someone says otherwise. */
const MOST_BULKY = 5;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COINS = /^[\d.,/½ ]*k? ?([cegps]p|gold|silver|credits?)$|\b(coins?|pieces)$|^\p{Sc}|\p{Sc}$/iu;
const MEASURE = /^(ft|feet|foot|m|metres?|meters?|lbs?|kg|k)\b|^['’′-]/i;
const SLOTS_OF = /^slots?(?:['’]? worth)?(?: of)? (.+)/i;
const SLOTS_AFTER = /^(.+?) ?\((\d{1,3}) slots?( each)?\)$/i;

/** "Two lanterns" as 2 and "lanterns", and "£200" as 200 and "£". */
function splitCount(phrase: string): { name: string; count: number } {
  const text = phrase.replace(/^(\p{Sc}) ?([\d,]+)$/u, '$2 $1');
  const [, digits, afterDigits = ''] =
    /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*) ?(?:[x×] )?([^\d.,/½].*)$/i.exec(text) ?? [];
  const [word = '', ...afterWord] = text.split(' ');
  const spelt = word.toLowerCase() === 'dozen' ? 12 : NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
  const count = digits ? Number(digits.replaceAll(',', '')) : spelt;
  const name = digits ? afterDigits : afterWord.join(' ');
  const isCounted = count > 0 && count <= MOST_PIECES && name !== '' && !MEASURE.test(name) && !/^d\d/i.test(name);
  return isCounted ? { name, count } : { name: phrase, count: 1 };
}

function parseOne(phrase: string): Goods {
  const [, bare = phrase, slots, isForEach] = SLOTS_AFTER.exec(phrase) ?? [];
  const { name, count } = splitCount(bare.replace(/^(an?|the|some) /i, ''));
  const salvage = SLOTS_OF.exec(name)?.[1];
  if (salvage) return { name: salvage, count, each: 1, inSlots: true };
  if (slots) return { name, count, each: isForEach ? Number(slots) : Math.round(Number(slots) / count) };
  return { name, count, each: COINS.test(name) || count > MOST_BULKY ? 0 : 1 };
}

/** Reads a price such as "200 sp and a rope". Slots are a guess, to be shown and corrected. */
export function parseGoods(price: string): Goods[] {
  return price
    .replace(/\s+/g, ' ')
    .split(/(?<!\d),|,(?!\d)|;| and | [&+] | plus /i)
    .map((phrase) => phrase.trim().replace(/^and |\.$/gi, ''))
    .filter((phrase) => !/^(nothing|free|)$/i.test(phrase))
    .map(parseOne);
}
