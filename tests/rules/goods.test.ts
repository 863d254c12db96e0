import { expect, test } from 'vitest';
import { parseGoods } from '../../src/rules/goods';
import { productOf } from '../../src/rules/machines/products';
import { STOCK_MACHINES } from '../../src/rules/machines/stock-machines';

test.each([
  ['200 sp and a rope', '200|sp|0 1|rope|1'],
  ['1,500gp, two lanterns, and the key.', '1500|gp|0 2|lanterns|1 1|key|1'],
  ['3 days of food + 20 arrows', '3|days of food|1 20|arrows|0'],
  ['50 ft of rope & a 10-foot pole', '1|50 ft of rope|1 1|10-foot pole|1'],
  ['a dozen eggs;  2 x oil', '12|eggs|0 2|oil|1'],
  ['2d6 gems, 1.5 litres, 40', '1|2d6 gems|1 1|1.5 litres|1 1|40|1'],
  ['6 slots of copper wire, a slot of solder', '6|copper wire|1 1|solder|1'],
  ['1.5 gp; 2,5 sp; 2k gp', '1|1.5 gp|0 1|2,5 sp|0 1|2k gp|0'],
  ['£200, $1,500, 3 €, £1.50', '200|£|0 1500|$|0 3|€|0 1|£1.50|0'],
  ['an anvil (3 slots), 2 kegs (2 slots each), 3 bars of gold', '1|anvil|3 2|kegs|2 3|bars of gold|1'],
  ['Sandals', '1|Sandals|1'],
  ['nothing', ''],
  [' , ', ''],
])('a price of %j', (price, read) => {
  const goods = parseGoods(price).map(({ count, name, each }) => `${count}|${name}|${each}`);
  expect(goods.join(' ')).toBe(read);
});

test('stock machines offer what they make, vehicles nothing, and a GM’s own machine something to name', () => {
  const barren = STOCK_MACHINES.filter(({ good }) => !productOf(good)).map(({ name }) => name);
  expect(barren).toEqual(['Balsa roly-poly mecha', 'Car', 'Self-catapulting glider', 'Iron Replicator']);
  expect(productOf('A humming cube.')).toEqual({ name: '', count: 1, each: 1 });
});
