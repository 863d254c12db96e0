import { expect, test } from 'vitest';
import { revealCarcass, saveCarcass } from '../../../src/actions/dissection/carcasses';
import { correctAnswer, recordAnswer, revealFact } from '../../../src/actions/dissection/questions';
import { readOverruleWarning, ruleOnMajor } from '../../../src/actions/dissection/rulings';
import { retyped, saveType } from '../../../src/actions/dissection/statblock-edits';
import { readWaiting } from '../../../src/actions/game/waiting';
import { editStack } from '../../../src/actions/party/packs';
import { moveSalvage } from '../../../src/actions/party/salvage';
import { BLANK_STATBLOCK, componentId } from '../../../src/log/folds/dissection';
import { stackKey } from '../../../src/log/folds/hauls';
import { entryProblem } from '../../../src/log/schemas/validate';
import { MAJOR_WORDS, STOCK_MAJOR } from '../../../src/rules/dissection/dissection';
import { newTable, sync } from '../../support/game';
import { newPhone } from '../../support/phone';
import { cut, undo } from '../../support/scenes';

const DRONE = { facts: [{ label: 'HD', value: 'three' }], component: 'gun core', rows: STOCK_MAJOR };
const FOR_MAJOR = { split: { questions: 0, major: 1 }, carcass: { name: '', type: 'lift winch' } };
const FOR_QUESTIONS = { split: { questions: 2, major: 0 } };

const rule = (phone, entry, result, component = undefined, text = MAJOR_WORDS[result]) =>
  phone.act((journal) => ruleOnMajor(journal, entry, { result, text, component }));
const component = (phone, entry) => phone.thing('haul', componentId(entry.id));
const guide = async (phone) =>
  (await phone.read((reader) => reader.list('guide'), 'player')).flatMap(({ type, answers }) =>
    answers.map(({ question, answer }) => `${type}: ${question} ${answer}`),
  );

test('correcting a carcass’s type keeps whatever the new type does not give', () => {
  const own = { ...BLANK_STATBLOCK, facts: [{ label: 'AC', value: 'plate' }] };
  expect(retyped(own, DRONE, undefined)).toEqual({ ...DRONE, facts: [...DRONE.facts, ...own.facts] });
  const winch = { ...BLANK_STATBLOCK, facts: [{ label: 'HD', value: 'one' }] };
  expect(retyped(own, DRONE, winch)).toEqual({ ...DRONE, facts: [...winch.facts, ...own.facts] });
});

test('a component that an overruling frees is named for its carcass', async () => {
  const phone = newPhone();
  const entry = await cut(phone, { major: 1 }, FOR_MAJOR);
  await rule(phone, entry, 'component');
  expect(await component(phone, entry)).toMatchObject({ name: 'the major component of lift winch', overruled: false });
});

test('a component keeps its name through a change of mind, and a name given by hand through a rewording', async () => {
  const phone = newPhone();
  const entry = await cut(phone, { major: 10 }, FOR_MAJOR);
  await rule(phone, entry, 'component', 'brake drum');
  await rule(phone, entry, 'nothing');
  await rule(phone, entry, 'component');
  expect((await phone.thing('findings', entry.id)).major.component).toBe('brake drum');
  const address = { holder: phone.me, key: stackKey(await component(phone, entry)) };
  await phone.act((journal) => editStack(journal, address, { name: 'Old Faithful' }));
  await rule(phone, entry, 'component', 'brake drum', 'It rolls out');
  expect((await component(phone, entry)).name).toBe('Old Faithful');
  await rule(phone, entry, 'component', 'flywheel');
  expect((await component(phone, entry)).name).toBe('flywheel');
});

test('overruling a component that has been traded away is warned of', async () => {
  const phone = newPhone();
  const entry = await cut(phone, { major: 10 }, FOR_MAJOR);
  const warning = () => phone.read((reader) => readOverruleWarning(reader, entry));
  expect(await warning()).toBeUndefined();
  await phone.act((journal) =>
    moveSalvage(journal, { haul: componentId(entry.id), slots: 1, from: phone.me, to: 'traded' }),
  );
  expect(await warning()).toMatch(/^The major component of lift winch has been traded/);
});

test('a type given with the first question finds its statblock, and holds for the rest of the cut', async () => {
  const phone = newPhone();
  const facts = [...DRONE.facts, { label: 'AC', value: 'plate' }];
  await phone.act(async (journal) => saveType(journal, 'gun drone', { ...DRONE, facts }));
  phone.view = 'player';
  const entry = await cut(phone, {}, FOR_QUESTIONS);
  await phone.act((journal) => revealFact(journal, entry, 'HD', 'gun drone'));
  await phone.act((journal) => revealFact(journal, entry, 'AC', 'lift winch'));
  expect(await guide(phone)).toEqual(['gun drone: HD three', 'gun drone: AC plate']);
});

test('a question asked after its carcass’s type was corrected goes by the new type', async () => {
  const phone = newPhone();
  await phone.act(async (journal) => saveType(journal, 'gun drone', DRONE));
  const save = (id, type) =>
    phone.act((journal) => saveCarcass(journal, id, { name: 'Rattler', type }, BLANK_STATBLOCK));
  const id = await save(undefined, 'gun dorne');
  await phone.act((journal) => revealCarcass(journal, id));
  const entry = await cut(phone, {}, { ...FOR_QUESTIONS, carcass: { id, name: '', type: '' } });
  await save(id, 'gun drone');
  await phone.act((journal) => revealFact(journal, entry, 'HD'));
  expect(await guide(phone)).toEqual(['gun drone: HD three']);
});

test('an answer can be corrected and moved to another type, at no cost in questions, and that undone', async () => {
  const phone = newPhone();
  phone.view = 'player';
  const entry = await cut(phone, {}, FOR_QUESTIONS);
  await phone.act((journal) =>
    recordAnswer(journal, { dissection: entry.id, type: 'drone', question: 'HD', answer: '8' }),
  );
  const [{ by }] = (await phone.thing('guide', 'drone')).answers;
  const first = await phone.act((journal) => correctAnswer(journal, 'drone', by, { answer: '3' }));
  expect(await guide(phone)).toEqual(['drone: HD 3']);
  await phone.act((journal) => correctAnswer(journal, 'drone', by, { type: 'winch' }));
  expect(await guide(phone)).toEqual(['winch: HD 3']);
  expect((await phone.thing('findings', entry.id)).answers).toMatchObject([{ question: 'HD', answer: '3' }]);
  expect((await phone.entries()).map(entryProblem).filter(Boolean)).toEqual([]);
  await undo(phone, first);
  expect(await guide(phone)).toEqual(['drone: HD 8']);
});

test('a question left for the GM is answered from the type that was given with it', async () => {
  const [gm, player] = await newTable(['Vex'], { sealing: false });
  await gm.act(async (journal) => {
    saveType(journal, 'gun drone', DRONE);
    await revealCarcass(
      journal,
      await saveCarcass(journal, undefined, { name: '', type: 'gun drone' }, BLANK_STATBLOCK),
    );
  });
  await sync(gm, player);
  const entry = await cut(player, {}, FOR_QUESTIONS);
  await player.act((journal) => revealFact(journal, entry, 'HD', 'gun drone'));
  await sync(player, gm);
  expect(await gm.read(readWaiting)).toMatchObject([{ kind: 'question', proposal: 'three' }]);
});
