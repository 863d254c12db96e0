import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readChain } from '../../../src/actions/machines/machines';
import { corrected, fixesFor, likelyFix } from '../../../src/exchange/prep/corrections/corrections';
import { sentencesIn } from '../../../src/log/things/sentences';
import { powerFault } from '../../../src/rules/machines/power-faults';
import { newPhone } from '../../support/phone';
import { factsOf, find, paste, placedOn, textOf } from '../../support/prep';

function firstHint(layout) {
  for (const { id, plan } of layout.items) {
    for (const sentence of plan.note.flatMap(sentencesIn)) {
      const fix = likelyFix(layout, id, sentence);
      if (fix) return { id, sentence, fix: fix.label };
    }
  }
}

function summary({ plan, statblock }) {
  if (plan.kind === 'carcass') return `${plan.count ?? 1} ${plan.type}: ${statblock.facts.map(({ label }) => label)}`;
  if (plan.kind === 'route') {
    const keys = plan.keys.map(({ damage, modifier, bites }) => `${damage || modifier} ${bites}`);
    return `${plan.shape.length} ${plan.shape.kind}: ${keys.sort()}`;
  }
  if (plan.kind === 'machine')
    return `${plan.name}: ${plan.fedBy ? `${plan.works.health}, from ${plan.fedBy}` : plan.card.role}`;
  return [];
}

test.each([
  [
    'storyteller',
    7,
    [
      '1 Tally clerk: HD,AC,Attacks',
      '90 climb: -1 always,1d6 failure',
      'A demon core: core',
      'The old boiler: 4, from A demon core',
      'The great press: 2, from The old boiler',
      '60 tunnel: 2d6 failure',
    ],
  ],
  [
    'chatty',
    8,
    [
      '70 climb: 1d4 always,1d8 failure',
      '3 cable hound: HD,AC,Attacks',
      'The water wheel: source',
      'The bilge pump: 3, from The water wheel',
      'A demon core: core',
      'The bottling engine: 5, from A demon core',
      '40 pipe: 1d6 failure',
    ],
  ],
  [
    'surveyor',
    9,
    [
      '110 climb: 1d4 always,1d6 failure',
      '1 Lamplighter automaton: HD,AC,Attacks',
      'The furnace heart: core',
      'The glass lathe: 4, from The furnace heart',
      'The wick spinner: 2, from The glass lathe',
      '80 tunnel: 1d4 failure',
    ],
  ],
  [
    'module',
    6,
    [
      '1 Bronze assayer: AC,HD,hp,Attacks,D,ML',
      '80 climb: -1 always,2d4 failure',
      '6 salt crawler: HD,AC,Attacks',
      'A demon-core: core',
      'The evaporator: 4, from A demon-core',
      'The salt mill: 2, from The evaporator',
      '50 tunnel: 1d4 failure',
    ],
  ],
  [
    'hurried',
    3,
    [
      '60 climb: 1d4 always,1d6 failure',
      '2 cuckoo bot: HD,AC,Attacks',
      'mainspring engine hp: 3, from demon core',
      'demon core: core',
      'bell ringer machine: 5, from mainspring engine hp',
      '30 tunnel: d4 failure',
      '1 boss: HD,AC,Attacks',
    ],
  ],
])('the %s level is playable after %i taps on what is pointed out, and stays so', async (voice, most, things) => {
  const text = readFileSync(`tests/fixtures/prep/${voice}.txt`, 'utf8');
  const phone = newPhone();
  let taps = 0;
  function amend(read) {
    let layout = read;
    for (let hint = firstHint(layout); hint && ++taps < 20; hint = firstHint(layout)) layout = corrected(layout, hint);
    return layout;
  }
  await paste(phone, text, { amend });
  const placed = await placedOn(phone);
  expect([taps, placed.flatMap(summary)]).toEqual([most, things]);
  for (const { id } of placed.filter(({ plan }) => plan.fedBy)) {
    expect(
      powerFault(await phone.read(async (reader) => readChain(reader, await reader.thing('machine', id)))),
    ).toBeUndefined();
  }
  const before = await textOf(phone);
  await paste(phone, text);
  expect(await textOf(phone)).toBe(before);
});

test('a fact goes back to the note of a carcass, and leaves its type', async () => {
  const phone = newPhone();
  const amend = (layout) => fixesFor(layout, { id: layout.items[0].id, detail: 'Master' })[0].apply();
  await paste(phone, '1. Eel HD 2. Master: the warden\n2. Twin (eel)', { amend });
  expect((await find(phone, 'Eel')).plan.note).toEqual(['Master: the warden']);
  expect(factsOf((await find(phone, 'Twin')).statblock)).toEqual(['HD 2']);
});

test('a kind, a way and a role are changed with no word retyped, and a second paste leaves them', async () => {
  const phone = newPhone();
  const text = '# Attic\n1. Old loom\n2. Well: 40 ft down\n3. Eel HD 2, AC 9';
  const amend = (layout) => {
    const [loom, well, eel] = layout.items.map(({ id }) => id);
    const taps = [
      { id: loom, kind: 'machine' },
      { id: loom, role: 'henge' },
      { id: well, way: 'pipe' },
      { id: eel, kind: 'note' },
    ];
    return taps.reduce(corrected, layout);
  };
  await paste(phone, text, { amend });
  await paste(phone, text.replace('40', '50'));
  expect((await placedOn(phone)).map(({ plan }) => plan)).toMatchObject([
    { name: 'Old loom', card: { role: 'henge' } },
    { shape: { kind: 'pipe', length: 50 } },
    { kind: 'note', name: 'Eel', note: ['HD: 2', 'AC: 9'] },
  ]);
});
