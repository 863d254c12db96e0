import { expect, test } from 'vitest';
import { revealLook } from '../../../src/actions/machines/discovery';
import { createMachine, designOf } from '../../../src/actions/machines/machines';
import { BLANK_CARD } from '../../../src/log/folds/machines';
import { range } from '../../../src/rules/arithmetic';
import { stockNameOf } from '../../../src/rules/dissection/minor-components';
import { STOCK_MACHINES } from '../../../src/rules/machines/stock-machines';
import { symptomsFor } from '../../../src/rules/machines/symptoms';
import { appearanceOf } from '../../../src/ui/pictures/appearance';
import { PLAIN_MACHINES } from '../../../src/ui/pictures/common-machines';
import { SALVAGE } from '../../../src/ui/pictures/salvage';
import { newPhone } from '../../support/phone';
import { cut } from '../../support/scenes';

const look = (card) => appearanceOf({ ...BLANK_CARD, ...card }, false);

test('each of the twelve has a picture of its own, which a new name does not change', () => {
  const drawings = STOCK_MACHINES.map(({ name }) => look({ name }).drawing);
  expect(new Set([...drawings, ...PLAIN_MACHINES]).size).toBe(12 + PLAIN_MACHINES.length);
  expect(STOCK_MACHINES.map(({ purpose }) => look({ name: 'Bessie', purpose }).drawing)).toEqual(drawings);
});

test('no stage of wear stands for just one Health', () => {
  for (const name of ['a', 'b', 'c', 'd', 'e']) {
    const wear = range(0, 6).map(
      (health) => look({ symptoms: symptomsFor(health, 'heat', undefined, { name, symptoms: '' }) }).wear,
    );
    expect(wear).toEqual(['smoking', 'smoking', 'smoking', 'cracked', 'cracked', 'sound', 'sound']);
  }
});

test('a machine that is known only by its look has a plain picture, in either view', async () => {
  const phone = newPhone();
  for (const blueprint of STOCK_MACHINES) {
    const id = await phone.act((journal) => createMachine(journal, { ...designOf(blueprint), hidden: true }));
    await phone.act((journal) => revealLook(journal, id, 'brass thing'));
    for (const viewer of ['player', 'gm']) {
      const { drawing, label } = look(await phone.thing('machine', id, viewer));
      expect(PLAIN_MACHINES).toContain(drawing);
      expect(label).toMatch(/^brass thing, /);
    }
  }
});

test('every stock salvage item has an icon', async () => {
  const phone = newPhone();
  const found = [];
  for (const face of range(1, 10)) found.push(...(await cut(phone, { minor: [10, face] })).data.options);
  expect(found.map(stockNameOf).sort()).toEqual([...SALVAGE.keys()].sort());
});
