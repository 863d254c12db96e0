import { expect, test } from 'vitest';
import { range } from '../../../src/rules/arithmetic';
import { minorOptions, STOCK_MINOR } from '../../../src/rules/dissection/dissection';
import { describeMinor } from '../../../src/rules/dissection/minor-components';
import { STOCK_MACHINES } from '../../../src/rules/machines/stock-machines';
import { symptomsFor } from '../../../src/rules/machines/symptoms';

const shownBy = (name, health, symptoms = '') => symptomsFor(health, 'moonshine', undefined, { name, symptoms });

test('machines differ at each Health, and no line belongs to two or holds a number', () => {
  const lines = range(0, 6).map((health) => new Set(STOCK_MACHINES.map(({ name }) => shownBy(name, health))));
  for (const atOneHealth of lines) expect(atOneHealth.size).toBe(5);
  const all = lines.flatMap((each) => [...each]);
  expect(new Set(all).size).toBe(35);
  expect(all.join()).not.toMatch(/\d/);
});

test('the example’s machines each begin differently', () => {
  const names = ['Kerogenator', 'Empowering pyramid', 'Iron Replicator', 'Pharmaceutical omnireactor', 'Boiler'];
  expect(new Set(names.map((name) => shownBy(name, 4))).size).toBe(5);
});

test('a machine keeps its line until its Health changes, whatever it is renamed', () => {
  const before = shownBy('Forge', 4);
  for (const { name } of STOCK_MACHINES) {
    expect(shownBy(name, 4, before)).toBe(before);
    expect(shownBy(name, 3, before)).not.toBe(before);
  }
});

test('each stock minor component has a plain name and a line of its own', () => {
  const names = range(0, 9).flatMap((row) => minorOptions(STOCK_MINOR, row));
  expect(names.join()).not.toContain('(');
  expect(new Set(names.map(describeMinor).filter(Boolean)).size).toBe(names.length);
  expect(describeMinor('bismuth brain (sell to the Vault, or a trophy)')).toContain('Vault');
  expect(describeMinor('constructor')).toBe('');
});
