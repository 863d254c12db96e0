/** Something for a pack that no dissection gave. */
export interface Goods {
  name: string;
  count: number;
  /** The slots that one piece fills. */
  each: number;
}

export const MOST_PIECES = 1_000_000;

/** More pieces than this are taken for small ones, until someone says otherwise. */
const MOST_BULKY = 5;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COINS = /^([cegps]p|gold|silver|coins?|credits?)$|\b(coins?|pieces)$/i;
const MEASURE = /^(ft|feet|foot|m|metres?|meters?|lbs?|kg)\b|^['’′-]/i;

function parseOne(phrase: string): Goods {
  const text = phrase.replace(/^(an?|the|some) /i, '');
  const [, digits, afterDigits = ''] = /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*) ?(?:[x×] )?([^\d.,/].*)$/i.exec(text) ?? [];
  const [word = '', ...afterWord] = text.split(' ');
  const spelt = word.toLowerCase() === 'dozen' ? 12 : NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
  const count = digits ? Number(digits.replaceAll(',', '')) : spelt;
  const rest = digits ? afterDigits : afterWord.join(' ');
  const isCounted = count > 0 && count <= MOST_PIECES && rest !== '' && !MEASURE.test(rest) && !/^d\d/i.test(rest);
  if (!isCounted) return { name: text, count: 1, each: COINS.test(text) ? 0 : 1 };
  return { name: rest, count, each: COINS.test(rest) || count > MOST_BULKY ? 0 : 1 };
}

/** Reads a price such as "200 sp and a rope". Slots are a guess, to be shown and corrected. */
export function parseGoods(price: string): Goods[] {
  return price
    .replace(/\s+/g, ' ')
    .split(/,(?!\d{3})|;| and | [&+] | plus /i)
    .map((phrase) => phrase.trim().replace(/^and |\.$/gi, ''))
    .filter((phrase) => !/^(nothing|free|)$/i.test(phrase))
    .map(parseOne);
}
