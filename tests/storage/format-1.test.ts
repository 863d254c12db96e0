import { describe, expect, test } from 'vitest';
import { nextRound, readFuses } from '../../src/actions/machines/rounds';
import { readParty } from '../../src/actions/party/party';
import { openBackup } from '../../src/exchange/backup';
import { wordsOf } from '../../src/log/words/describe';
import { namerFor } from '../../src/log/words/words';
import { addPieces } from '../../src/storage/bulk';
import { asSaved, dumpOf, fixture, kindsIn, writeDump } from '../support/fixtures';
import { join, start, sync, wordsOn } from '../support/game';
import { newPhone } from '../support/phone';
import { carried, cut, undo } from '../support/scenes';

const [{ entries: saved, ...campaign }] = JSON.parse(fixture(1, 'backup.txt')).campaigns;

const KINDS =
  'answer attempt carcass catastrophe character dissection erase hazard house machine major-replaced move note repair roll round route ruling run shift statblock strike table table-roll works';

async function fromBackup() {
  const phone = newPhone({ campaign });
  const [{ pieces, ...head }] = (await openBackup(new Blob([fixture(1, 'backup.txt')]))).campaigns;
  await phone.database.write((tables) => addPieces(tables, head, pieces));
  return phone;
}

async function fromDump(name) {
  await writeDump({ ...dumpOf(1), name });
  return newPhone({ campaign, name });
}

describe.each([
  ['backup', fromBackup],
  ['database', fromDump],
])('a format 1 %s', (form, open) => {
  test('opens whole, with every kind of entry readable', async () => {
    const entries = await (await open(`${form} to read`)).entries();
    expect(asSaved(entries, saved)).toEqual(saved);
    expect(kindsIn(entries)).toBe(KINDS);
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
