import { isPlural, midSentence } from '../../rules/names';
import { numeral } from '../../rules/numerals';
import type { Data } from '../entry';
import { capitalised, listed, plural } from '../text';
import type { Namer } from './words';

const CURRENCY = /^(\p{Sc}|[cegps]p)$/iu;

/** A name as it reads within a sentence: "the Boiler", "the lift shaft", "Vex’s knife". */
export function definite(name: string): string {
  if (/^(the|an?|some|one) /i.test(name)) return midSentence(name);
  if (name.startsWith('Core of ')) return name.replace(/^Core of (.*)/s, (_, fed) => `the core of ${definite(fed)}`);
  return /^(\S+([’']s|s[’']) |room \d)|^\p{Lu}.* \d+$/iu.test(name) ? name : `the ${name}`;
}

/** "200 sp", "£200" and "3 days of food", but "2 × rope". */
function piecesInWords(count: number, name: string): string {
  if (/^\p{Sc}$/u.test(name)) return `${name}${numeral(count)}`;
  return `${numeral(count)} ${/^[a-z]p$|s$|s of /i.test(name) ? '' : '× '}${name}`;
}

export function goodsInWords(name: string, count: number, inPieces: boolean): string {
  if (!inPieces) return `${plural(count, 'slot')} of ${name}`;
  return count === 1 && !CURRENCY.test(name) ? definite(name) : piecesInWords(count, name);
}

/** A stack as a list shows it. */
export function goodsTitle({ name, count, each }: { name: string; count: number; each?: number }): string {
  return each !== undefined && (count > 1 || CURRENCY.test(name)) ? piecesInWords(count, name) : capitalised(name);
}

/** Things that are plural even when there is only one. */
const SETS = /(boots|gloves|goggles|glasses|pliers|scissors|shears|tongs|tools|picks|bellows|clothes|manacles)$/i;

/** Some of a stack, which keeps its name however few are left: "one of the flasks of oil". */
export function shareInWords(name: string, count: number, major: boolean, inPieces: boolean): string {
  const isOneOfMany = count === 1 && inPieces && !major && isPlural(name) && !SETS.test(name);
  return `${isOneOfMany ? 'one of ' : ''}${goodsInWords(name, count, major || inPieces)}`;
}

/** The log looks back, and the recap tells it as it happens. */
const VERBS = {
  past: { hand: 'handed', take: 'took', drop: 'dropped', leave: 'left', use: 'used up', trade: 'traded' },
  present: { hand: 'hands', take: 'takes', drop: 'drops', leave: 'leaves', use: 'uses up', trade: 'trades' },
};

export function moveInWords(move: Data<'move'>, nameOf: Namer, tense: keyof typeof VERBS = 'past'): string {
  const { haul, major, pieces, slots, total = slots, from, to, fromStash, toStash, trade, also = [] } = move;
  const verb = VERBS[tense];
  const goods = listed([
    shareInWords(haul.name, total, major, !!pieces),
    ...also.map((other) => goodsInWords(other.name, other.count, other.pieces)),
  ]);
  const mover = from && also.every((other) => other.from?.id === from.id) ? nameOf(from) : 'The party';
  if (typeof to !== 'string') {
    if (from) return `${mover} ${verb.hand} ${goods} to ${nameOf(to)}`;
    return `${nameOf(to)} ${verb.take} ${goods}${fromStash ? ` from ${definite(fromStash)}` : ''}`;
  }
  if (to === 'used') return `${mover} ${verb.use} ${goods}`;
  if (to === 'traded') {
    const terms = `${trade?.partner ? ` to ${trade.partner}` : ''}${trade?.price ? ` for ${trade.price}` : ''}`;
    return `${mover} ${verb.trade} ${goods}${terms}`;
  }
  if (toStash) return `${mover} ${verb.leave} ${goods} at ${definite(toStash)}`;
  return from ? `${mover} ${verb.drop} ${goods}` : `${mover} ${verb.leave} ${goods} behind`;
}
