import type { Goods } from '../goods';
import { STOCK_MACHINES } from './stock-machines';

/** By stock machine. The others carry people, or make nothing that could be carried. */
const PRODUCTS: Record<string, Goods> = {
  'Star-concentrator forge': { name: 'billet of star-steel', count: 1, each: 1 },
  'Frog squeezer': { name: 'flask of antidote', count: 1, each: 1 },
  'Pharmaceutical omnireactor': { name: 'potion', count: 1, each: 1 },
  'Electric fishing fryer': { name: 'basket of fried fish', count: 1, each: 1 },
  'Empowering pyramid': { name: 'charged item', count: 1, each: 1 },
  'Essential spirit distillery': { name: 'jars of essence', count: 3, each: 1 },
  Kerogenator: { name: 'flasks of flaming oil', count: 12, each: 1 },
  'Holy-Auto-Card-Maker': { name: 'pack of holy cards', count: 1, each: 0 },
};

/** What a good run leaves to put in a pack, if anything. A GM's own machine gives something yet to be named. */
export function productOf(output: string): Goods | undefined {
  const stock = STOCK_MACHINES.find(({ good }) => good === output);
  return stock ? PRODUCTS[stock.name] : { name: '', count: 1, each: 1 };
}
