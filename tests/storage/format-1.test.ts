import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nextRound, readFuses } from '../../src/actions/machines/rounds';
import { readParty } from '../../src/actions/party/party';
import { openBackup } from '../../src/exchange/backup';
import { wordsOf } from '../../src/log/words/describe';
import { namerFor } from '../../src/log/words/words';
import { addPieces } from '../../src/storage/bulk';
import { join, start, sync, wordsOn } from '../support/game';
import { newPhone } from '../support/phone';
import { carried, cut, undo } from '../support/scenes';

// These files stand for what people have stored. A later release must open them as they are.
const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), 'utf8');
const [{ entries: saved, ...campaign }] = JSON.parse(fixture('backup.txt')).campaigns;

const KINDS =
  'answer attempt carcass catastrophe character dissection erase hazard house machine major-replaced move note repair roll round route ruling run shift statblock strike table table-roll works';

async function fromBackup() {
  const phone = newPhone({ campaign });
  const [{ pieces, ...head }] = (await openBackup(new Blob([fixture('backup.txt')]))).campaigns;
  await phone.database.write((tables) => addPieces(tables, head, pieces));
  return phone;
}

function fromDump(name) {
  const { version, stores } = JSON.parse(fixture('database.json'));
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name: storeName, keyPath, multiEntryIndexes, rows } of stores) {
      const store = request.result.createObjectStore(storeName, { keyPath });
      for (const index of multiEntryIndexes) store.createIndex(index, index, { multiEntry: true });
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((opened) => {
    request.onsuccess = () => {
      request.result.close();
      opened(newPhone({ campaign, name }));
    };
  });
}

describe.each([
  ['backup', fromBackup],
  ['database', fromDump],
])('a format 1 %s', (form, open) => {
  test('opens whole, with every kind of entry readable', async () => {
    const entries = await (await open(`${form} to read`)).entries();
    expect(entries.map(({ tells: _, ...entry }) => entry)).toEqual(saved);
    expect([...new Set(entries.map(({ kind }) => kind))].sort().join(' ')).toBe(KINDS);
    const unread = entries.filter((entry) => wordsOf(entry, namerFor([])).headline.includes('newer Bismuth'));
    expect(new Set(unread.map(({ kind }) => kind))).toEqual(new Set(['strike', 'erase']));
  });

  test('becomes a game whose entries are anyone’s, with the GM’s secrets and machines still its own', async () => {
    const gm = await start(await open(`${form} to share`));
    const vex = await join(newPhone({ seed: 2 }), gm, { character: campaign.id });
    const roll = saved.findLast(({ kind, secrecy }) => kind === 'roll' && !secrecy);
    await undo(vex, roll);
    await sync(gm, vex);
    expect(await wordsOn(vex)).toBe(await wordsOn(gm));
    expect(await vex.cache({ publicOnly: true })).toEqual(await gm.cache({ publicOnly: true }));
    expect((await gm.read((reader) => reader.entry(roll.id))).struck).toBe(true);
    expect((await gm.act((journal) => nextRound(journal, 'app'), { table: 4 })).eventful).toBe(true);
  });

  test('has its state, and can be played on', async () => {
    const phone = await open(`${form} to play`);
    expect((await phone.read(readParty)).slice(0, 2)).toMatchObject([{ name: 'Vex' }, { name: 'Moth', str: 16 }]);
    expect(await carried(phone)).toBe(4);
    expect(await phone.read((reader) => reader.list('perch'))).toMatchObject([
      { footing: 'hanging', stance: { position: 70 } },
    ]);
    const [unit] = await phone.read((reader) => reader.list('machine'), 'player');
    expect([unit.name, (await phone.thing('works', unit.id)).health]).toEqual(['99.9% "Ünit" 🙂', 3]);
    expect(await phone.read(readFuses)).toMatchObject([{ row: 8, rounds: 1 }]);
    expect((await phone.act((journal) => nextRound(journal, 'app'), { table: 4 })).eventful).toBe(true);
    expect((await cut(phone, {}, { split: { questions: 0, major: 1 } })).data.major.text).toBe('Bees');
  });
});
