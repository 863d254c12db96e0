import { expect, test } from 'vitest';
import { ruleOnMajor } from '../../../src/actions/dissection/rulings';
import { removeCharacter } from '../../../src/actions/party/departure';
import { addCharacter, editCharacter } from '../../../src/actions/party/party';
import { componentId } from '../../../src/log/folds/dissection';
import { BLANK_CHARACTER, GROUND } from '../../../src/log/folds/party';
import { newPhone } from '../../support/phone';
import { carried, cut, redo, take, undo } from '../../support/scenes';

async function partyOfTwo() {
  const phone = newPhone();
  const moth = await phone.act((journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' }));
  return { phone, moth, leave: () => phone.act((journal) => removeCharacter(journal, phone.me)) };
}

test('someone who has left can neither act nor be given anything', async () => {
  const { phone, leave } = await partyOfTwo();
  const haul = await cut(phone, { minor: [7, 4] });
  await leave();
  await expect(take(phone, haul, 11)).rejects.toThrow('has left the party');
  await expect(cut(phone)).rejects.toThrow('has left the party');
  await expect(phone.act((journal) => editCharacter(journal, phone.me, { str: 9 }))).rejects.toThrow('has left');
  await expect(leave()).rejects.toThrow('has left the party');
  expect((await phone.thing('haul', haul.id)).held).toEqual({ [GROUND]: 11 });
});

test('a pack is left behind, and comes back with its owner', async () => {
  const { phone, leave } = await partyOfTwo();
  await take(phone, await cut(phone, { minor: [7, 4] }), 8);
  const where = async () => [await carried(phone), await carried(phone, GROUND)];
  const departure = await leave();
  expect(await where()).toEqual([0, 11]);
  await undo(phone, departure);
  expect(await where()).toEqual([8, 3]);
  await redo(phone, departure);
  expect(await where()).toEqual([0, 11]);
});

test('a component ruled to someone who has left is left behind', async () => {
  const { phone, leave } = await partyOfTwo();
  const dissection = await cut(phone, { major: [7, 7] }, { split: { questions: 0, major: 2 } });
  await leave();
  await phone.act((journal) => ruleOnMajor(journal, dissection, { result: 'component', text: '', component: 'saw' }));
  expect((await phone.thing('haul', componentId(dissection.id))).held).toEqual({ [phone.me]: 0, [GROUND]: 1 });
});
