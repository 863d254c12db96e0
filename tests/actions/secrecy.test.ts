import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeHouse } from '../../src/actions/game/house';
import { addNote } from '../../src/actions/log/notes';
import { editMachine } from '../../src/actions/machines/machines';
import { repair } from '../../src/actions/machines/repairs';
import { nextRound, readFuses } from '../../src/actions/machines/rounds';
import { planUndo } from '../../src/actions/undo/undo';
import { csvRows } from '../../src/exchange/csv';
import { namerFor } from '../../src/log/words/words';
import { inviteOf, start } from '../support/game';
import { newPhone } from '../support/phone';
import { play, SECRET } from '../support/play';
import { addCore, readyMachine, run } from '../support/scenes';

const secrets = fc.record({
  health: fc.integer({ min: 0, max: 6 }),
  needsSetUp: fc.boolean(),
  wrongSupplies: fc.boolean(),
  spiritHp: fc.integer({ min: 1, max: 192 }),
  supplies: fc.string(),
  notes: fc.string(),
  luck: fc.nat(),
});

const steps = fc.array(fc.constantFrom('works', 'fails', 'round', 'repair'), { minLength: 1, maxLength: 10 });

/** Plays the same visible evening over any secrets. Whenever Health calls for a catastrophe, it is a silent row 8. */
async function givenToPlayers(script, { spiritHp, luck, wrongSupplies, ...works }) {
  const phone = newPhone({ randomDigits: () => '00000000' });
  await phone.act((journal) => changeHouse(journal, { ninthRow: 'd9' }));
  const forge = await readyMachine(phone, { ...works, replicates: true }, { supply: await addCore(phone, spiritHp) });
  for (const [index, step] of script.entries()) {
    const hidden = { table: 8, delay: 1 + ((luck + index) % 3), who: 1, hours: 5 };
    await phone.act(async (journal) => {
      // Wrong supplies show in the product of a run that works.
      await editMachine(journal, forge, { works: { wrongSupplies: wrongSupplies && step !== 'works' } });
      if ((luck + index) % 2) addNote(journal, works.notes, 'gm');
    });
    if (step === 'works') await run(phone, forge, { ...hidden, operator: 6, breakdown: 1 + ((luck + index) % 5) });
    if (step === 'fails') await run(phone, forge, { ...hidden, operator: 1, breakdown: 1 + ((luck + index) % 6) });
    if (step === 'round') await phone.act((journal) => nextRound(journal, 'app'), hidden);
    if (step === 'repair')
      await phone.act(
        (journal) => repair(journal, { who: phone.me, job: 'health', target: forge, passed: true, supplies: '' }),
        hidden,
      );
  }
  const given = await phone.read(async (reader) => {
    const log = await reader.everything();
    const plans = await Promise.all(log.map(({ entry }) => planUndo(reader, entry.id)));
    return [log, plans, await reader.list('machine'), await reader.thing('works', forge), await readFuses(reader)];
  }, 'player');
  return JSON.stringify(
    [given, await phone.cache({ publicOnly: true })],
    (key, value) => (key === 'symptoms' ? undefined : value),
    1,
  );
}

test('changing only secrets changes nothing that player view is given, ids included, beyond symptoms', async () => {
  await fc.assert(
    fc.asyncProperty(steps, secrets, secrets, async (script, one, other) => {
      expect(await givenToPlayers(script, one)).toBe(await givenToPlayers(script, other));
    }),
    { numRuns: 25 },
  );
});

test('a marker planted in every secret field reaches no invite, and no player-view export', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const phone = newPhone({ seed });
      await play(phone, 140, { secrets: 'planted' });
      const everything = await phone.entries();
      expect(JSON.stringify(everything)).toContain(SECRET);

      const decoded = JSON.stringify(await inviteOf(await start(phone)));
      expect(decoded).not.toMatch(
        new RegExp(
          `${SECRET}|"(health|spiritHp|breakdown|fuses|directives|needsSetUp|wrongSupplies)":|"purpose":"(breakdown|table|delay|setUp|health|healthLoss|spirit)"`,
        ),
      );
      expect(everything.filter(({ id, secrecy }) => secrecy && decoded.includes(id))).toEqual([]);
      expect(csvRows(await phone.read((reader) => reader.everything(), 'outsider'), namerFor([]))).not.toContain(
        SECRET,
      );
    }),
    { numRuns: 6, endOnFailure: true },
  );
});

test('a note written in player view shows on its own phone and in no code', async () => {
  const phone = newPhone();
  await phone.act(async (journal) => addNote(journal, 'mine', 'own'));
  expect(await phone.entries('player')).toHaveLength(1);
  expect(JSON.stringify(await inviteOf(await start(phone)))).not.toContain('mine');
});
