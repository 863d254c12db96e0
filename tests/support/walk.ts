import { carcassOfWreck, removeCarcass, revealCarcass, saveCarcass } from '../../src/actions/carcasses';
import { rollAttempt } from '../../src/actions/climbing';
import { removeCharacter } from '../../src/actions/departure';
import { revealMachine } from '../../src/actions/discovery';
import { readDissection, rollDissection } from '../../src/actions/dissection';
import { createMachine, editMachine, fitCore } from '../../src/actions/machines';
import { addNote, editNote, publishNote } from '../../src/actions/notes';
import { addCharacter, readParty } from '../../src/actions/party';
import { revealFact } from '../../src/actions/questions';
import { repair } from '../../src/actions/repairs';
import { createRoute, editRoute, revealHazard, revealRoute, saveHazard } from '../../src/actions/routes';
import { ruleOnMajor } from '../../src/actions/rulings';
import { runMachine } from '../../src/actions/runs';
import { revealTable, saveTable } from '../../src/actions/tables';
import { rollOnTable } from '../../src/actions/tray';
import { strike } from '../../src/actions/undo';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER, UNFINISHED } from '../../src/log/folds/party';
import { isListed } from '../../src/log/marks';
import { Refusal } from '../../src/log/refusal';
import { MAJOR_RESULTS } from '../../src/rules/dissection';
import { EXAMPLE_HAZARDS } from '../../src/rules/hazards';
import { listTable } from '../../src/rules/table';
import { play } from './play';

export const PLANTED = /PLANT\d+X/g;

/** Each is [weight, action, whether it may tell the table a secret]. They keep to few things, so that they collide. */
function steps({ pick, coin, below }) {
  let planted = 0;
  const secret = () => `PLANT${planted++}X`;
  const someone = async (journal) => pick(await readParty(journal)).id;
  const on =
    (type, action, shelf = 'listed') =>
    async (journal) => {
      const thing = pick(await journal.shelf(type, shelf, 4));
      return thing && action(journal, thing, await someone(journal));
    };
  const onRecent = (isWanted, action) => async (journal) => {
    const found = pick((await journal.stretch({ limit: 40 })).entries.filter(isWanted));
    return found && action(journal, found);
  };
  const onNote = (action) => onRecent(({ entry }) => entry.kind === 'note', action);
  const onCut = (action) =>
    on('findings', async (journal, { id }) => action(journal, (await readDissection(journal, id)).entry), UNFINISHED);
  const cut = (journal, carcass, who) =>
    rollDissection(journal, { who, intBonus: 1, dissector: false, split: { questions: 1, major: 1 }, carcass });
  const engine = () => ({
    name: secret(),
    role: 'engine',
    gives: ['mechanical'],
    fed: { what: '', plainlyWrong: false },
  });
  const statblock = () => ({ facts: [{ label: 'AC', value: secret() }], component: secret(), rows: null });

  return [
    [3, (journal) => createMachine(journal, { card: engine(), works: { health: below(3) }, hidden: true })],
    [2, (journal) => saveCarcass(journal, undefined, { name: secret(), type: 'drone' }, statblock())],
    [
      2,
      async (journal) =>
        createRoute(journal, { ...BLANK_ROUTE, name: secret(), length: 90, legs: 3 }, { hidden: true }),
    ],
    [
      3,
      on('route', (journal, { id }) =>
        saveHazard(journal, id, undefined, { ...pick(EXAMPLE_HAZARDS), name: secret() }),
      ),
    ],
    [1, (journal) => saveTable(journal, undefined, { name: secret(), ...listTable([secret()]) }, { secret: true })],
    [2, async (journal) => addNote(journal, secret(), 'gm')],
    [2, onNote((journal, { entry }) => editNote(journal, entry, entry.secrecy ? secret() : `${entry.data.text}!`))],

    [4, on('machine', (journal, { id }) => revealMachine(journal, id)), true],
    [3, on('carcass', (journal, { id }) => revealCarcass(journal, id)), true],
    [3, on('route', (journal, { id }) => revealRoute(journal, id)), true],
    [
      2,
      on('route', (journal, route) => on('hazard', (_, { id }) => revealHazard(journal, id), route.id)(journal)),
      true,
    ],
    [2, on('table', (journal, { id }) => revealTable(journal, id)), true],
    [2, onNote((journal, { entry }) => entry.secrecy && publishNote(journal, entry)), true],
    [6, on('route', (journal, { id }, who) => rollAttempt(journal, { who, route: id, overrides: {} })), true],
    [3, on('carcass', cut), true],
    [2, onCut((journal, entry) => revealFact(journal, entry, 'AC')), true],
    [2, onCut((journal, entry) => ruleOnMajor(journal, entry, { result: pick(MAJOR_RESULTS), text: 'So' })), true],

    [1, on('table', (journal, { id }) => rollOnTable(journal, id))],
    [
      8,
      on('machine', (journal, card) =>
        on('machine', (_, { id }) => editMachine(journal, card.id, { card: { supply: id } }))(journal),
      ),
    ],
    [2, on('machine', (journal, { id }) => editMachine(journal, id, { card: { supply: 'own' } }))],
    [1, on('machine', (journal, { id }) => fitCore(journal, id))],
    [4, on('machine', (journal, { id }, who) => runMachine(journal, id, who, 'app'))],
    [2, on('machine', async (journal, { id }, who) => cut(journal, await carcassOfWreck(journal, id), who))],
    [
      2,
      on('machine', async (journal, { id }, who) => {
        const [haul] = await journal.shelf('haul', who, 1);
        const salvage = haul && { haul: haul.id, slots: 1 };
        return repair(journal, { who, job: 'health', target: id, passed: true, supplies: '', salvage });
      }),
    ],
    [4, on('route', (journal, { id }) => editRoute(journal, id, { set: { length: pick([10, 40, 200]) } }))],
    [1, on('route', (journal, { id }) => editRoute(journal, id, { set: { removed: true } }))],
    [1, on('machine', (journal, { id }) => editMachine(journal, id, { card: { removed: true } }))],
    [1, on('carcass', (journal, { id }) => removeCarcass(journal, id))],
    [1, (journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' })],
    [1, async (journal) => (await readParty(journal)).length > 1 && removeCharacter(journal, await someone(journal))],
    [
      22,
      onRecent(
        ({ entry }) => isListed(entry),
        (journal, { entry }) => strike(journal, entry.id, true),
      ),
    ],
    [
      10,
      onRecent(
        ({ struck }) => struck && coin(),
        (journal, { entry }) => strike(journal, entry.id, false),
      ),
    ],
  ].flatMap(([weight, action, tells]) => Array(weight).fill({ action, tells }));
}

/**
 * Ordinary play mixed with prep, reveals, removals, undo and redo. After each step, `look` is given the ids of the
 * entries that were allowed to tell a secret.
 */
export async function walk(phone, length, look) {
  const choices = steps(phone.random);
  const telling = new Set();
  const latest = () => phone.read(async (reader) => (await reader.stretch({ limit: 1 })).entries[0]?.entry.id);
  for (let taken = 0; taken < length; taken++) {
    const after = await latest();
    const ordinary = { action: undefined, tells: false };
    const { action, tells } = phone.random.coin(0.25) ? ordinary : phone.random.pick(choices);
    await (action ? phone.act(action) : play(phone, 1)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    const { entries } = await phone.read((reader) => reader.stretch({ after, limit: 100, oldestFirst: true }));
    for (const { entry } of entries) {
      // Ordinary play cuts and climbs what has been revealed, too.
      if (tells || ['attempt', 'dissection', 'ruling'].includes(entry.kind)) telling.add(entry.id);
    }
    await look(telling);
  }
}
