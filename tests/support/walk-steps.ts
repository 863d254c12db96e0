import { rollAttempt } from '../../src/actions/climbing/climbing';
import { createRoute, editRoute, revealHazard, revealRoute, saveHazard } from '../../src/actions/climbing/routes';
import { carcassOfWreck, removeCarcass, revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { readDissection, rollDissection } from '../../src/actions/dissection/dissection';
import { revealFact } from '../../src/actions/dissection/questions';
import { ruleOnMajor } from '../../src/actions/dissection/rulings';
import { addNote, editNote, publishNote } from '../../src/actions/log/notes';
import { revealLook, revealMachine, revealPurpose, revealSupply } from '../../src/actions/machines/discovery';
import { createMachine, editMachine, fitCore } from '../../src/actions/machines/machines';
import { repair } from '../../src/actions/machines/repairs';
import { runMachine } from '../../src/actions/machines/runs';
import { removeCharacter } from '../../src/actions/party/departure';
import { readInventory } from '../../src/actions/party/inventory';
import { addItem, editStack, moveStack } from '../../src/actions/party/packs';
import { addCharacter, readParty } from '../../src/actions/party/party';
import { pasteNotes } from '../../src/actions/prep/paste';
import { readRooms } from '../../src/actions/prep/prep';
import { removeLevel, revealRoom, revealThing } from '../../src/actions/prep/rooms';
import { revealTable, saveTable } from '../../src/actions/tables/tables';
import { rollOnTable } from '../../src/actions/tables/tray';
import { strike } from '../../src/actions/undo/undo';
import { readNotes } from '../../src/exchange/prep/read';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { stashed } from '../../src/log/folds/hauls';
import { OPERABLE } from '../../src/log/folds/machines';
import { BLANK_CHARACTER, UNFINISHED } from '../../src/log/folds/party';
import { isListed } from '../../src/log/marks';
import { EXAMPLE_HAZARDS } from '../../src/rules/climbing/stock-hazards';
import { MAJOR_RESULTS } from '../../src/rules/dissection/dissection';
import { listTable } from '../../src/rules/tables/table';

// A step is [weight, action, whether it is a reveal]. Steps keep to few things, so that they collide.

function toolsFor(random) {
  const { pick } = random;
  let planted = 0;
  const someone = async (journal) => pick(await readParty(journal)).id;
  return {
    ...random,
    secret: () => `PLANT${planted++}X`,
    someone,
    on:
      (type, action, indexKey = 'listed') =>
      async (journal) => {
        const thing = pick(await journal.list(type, indexKey, 4));
        return thing && action(journal, thing, await someone(journal));
      },
    onRecent: (isWanted, action) => async (journal) => {
      const found = pick((await journal.page({ limit: 40 })).entries.filter(isWanted));
      return found && action(journal, found);
    },
  };
}

function cut(journal, carcass, who) {
  return rollDissection(journal, { who, intBonus: 1, dissector: false, split: { questions: 1, major: 1 }, carcass });
}

function machineSteps({ on, secret, below }) {
  const engine = () => ({
    name: secret(),
    purpose: secret(),
    role: 'engine',
    gives: ['mechanical'],
    fed: { what: '', plainlyWrong: false },
  });
  const connect = (journal, card) =>
    on('machine', (_, { id }) => editMachine(journal, card.id, { card: { supply: id } }))(journal);
  async function mend(journal, { id }, who) {
    const [haul] = await journal.list('haul', who, 1);
    const salvage = haul && { haul: haul.id, slots: 1 };
    return repair(journal, { who, job: 'health', target: id, passed: true, supplies: '', salvage });
  }
  return [
    [
      4,
      (journal) => createMachine(journal, { card: engine(), works: { health: below(3), bad: secret() }, hidden: true }),
    ],
    [3, on('machine', (journal, { id }) => revealMachine(journal, id)), true],
    [4, on('machine', (journal, { id }) => revealLook(journal, id, 'A lump'), OPERABLE)],
    [2, on('machine', (journal, { id }) => revealPurpose(journal, id)), true],
    [2, on('machine', (journal, { id }) => revealSupply(journal, id)), true],
    [8, on('machine', connect, OPERABLE)],
    [2, on('machine', (journal, { id }) => editMachine(journal, id, { card: { supply: 'own' } }))],
    [2, on('machine', (journal, { id }) => fitCore(journal, id), OPERABLE)],
    [4, on('machine', (journal, { id }, who) => runMachine(journal, id, who, 'app'))],
    [2, on('machine', async (journal, { id }, who) => cut(journal, await carcassOfWreck(journal, id), who))],
    [2, on('machine', mend)],
    [2, on('machine', (journal, { id }) => editMachine(journal, id, { card: { removed: true } }))],
  ];
}

function carcassSteps({ on, secret, pick }) {
  const statblock = () => ({ facts: [{ label: 'AC', value: secret() }], component: secret(), rows: null });
  const onCut = (action) =>
    on('findings', async (journal, { id }) => action(journal, (await readDissection(journal, id)).entry), UNFINISHED);
  return [
    [2, (journal) => saveCarcass(journal, undefined, { name: secret(), type: 'drone' }, statblock())],
    [3, on('carcass', (journal, { id }) => revealCarcass(journal, id)), true],
    [3, on('carcass', cut)],
    [2, onCut((journal, entry) => revealFact(journal, entry, 'AC')), true],
    [3, onCut((journal, entry) => ruleOnMajor(journal, entry, { result: pick(MAJOR_RESULTS), text: 'So' }))],
    [1, on('carcass', (journal, { id }) => removeCarcass(journal, id))],
  ];
}

function routeSteps({ on, secret, pick }) {
  const shaft = () => ({ ...BLANK_ROUTE, name: secret(), length: 90, legs: 3 });
  const key = () => ({ ...pick(EXAMPLE_HAZARDS), name: secret(), modifier: pick([0, -1]) });
  const revealKey = (journal, route) => on('hazard', (_, { id }) => revealHazard(journal, id), route.id)(journal);
  return [
    [2, async (journal) => createRoute(journal, shaft(), { hidden: true })],
    [3, on('route', (journal, { id }) => saveHazard(journal, id, undefined, key()))],
    [3, on('route', (journal, { id }) => revealRoute(journal, id)), true],
    [3, on('route', revealKey), true],
    [6, on('route', (journal, { id }, who) => rollAttempt(journal, { who, route: id, overrides: {} }))],
    [4, on('route', (journal, { id }) => editRoute(journal, id, { set: { length: pick([10, 40, 200]) } }))],
    [1, on('route', (journal, { id }) => editRoute(journal, id, { set: { removed: true } }))],
  ];
}

function writingSteps({ on, onRecent, secret }) {
  const onNote = (action) => onRecent(({ entry }) => entry.kind === 'note', action);
  return [
    [1, (journal) => saveTable(journal, undefined, { name: secret(), ...listTable([secret()]) }, { secret: true })],
    [2, on('table', (journal, { id }) => revealTable(journal, id)), true],
    [1, on('table', (journal, { id }) => rollOnTable(journal, id))],
    [2, async (journal) => addNote(journal, secret(), 'gm')],
    [2, onNote((journal, { entry }) => editNote(journal, entry, entry.secrecy ? secret() : `${entry.data.text}!`))],
    [2, onNote((journal, { entry }) => entry.secrecy && publishNote(journal, entry)), true],
  ];
}

function partySteps({ someone, pick, below, coin }) {
  const holder = async (journal) => (coin() ? someone(journal) : stashed(pick(['camp', 'Camp', 'lift'])));
  const gain = () => ({ name: pick(['rope', 'copper wire']), description: '', each: below(3), count: 1 + below(3) });
  const onStack = (action) => async (journal) => {
    const { packs, places } = await readInventory(journal);
    const holders = [...packs.map(({ member, stacks }) => ({ holder: member.id, stacks })), ...places];
    const found = pick(holders.flatMap(({ holder: at, stacks }) => stacks.map((stack) => ({ holder: at, ...stack }))));
    return found && action(journal, found, 1 + below(found.count));
  };
  const trade = { to: 'traded', trade: { partner: '', price: '' } };
  return [
    [3, async (journal) => addItem(journal, await holder(journal), gain())],
    [6, onStack(async (journal, stack, count) => moveStack(journal, stack, { count, to: await holder(journal) }))],
    [2, onStack((journal, stack, count) => moveStack(journal, stack, { count, ...trade, brings: [gain()] }))],
    [2, onStack((journal, stack) => editStack(journal, stack, { name: gain().name }))],
    [1, (journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: 'Moth' })],
    [1, async (journal) => (await readParty(journal)).length > 1 && removeCharacter(journal, await someone(journal))],
  ];
}

function prepSteps({ on, secret, pick, below }) {
  const [smell, drone, shaft, wires, wheel, engine, forge] = Array.from({ length: 7 }, secret);
  const notes = () => `# The Sump
1. Gatehouse: smells of ${smell}.
${drone} (gun drone) HD 3, AC ${secret()}. Major: ${secret()}
2. ${shaft} shaft: ${pick([20, 120])}ft up. ${wires} wires: 1d6 on failure
3. ${wheel} wheel -> ${engine} engine -> ${forge} forge (Health ${1 + below(6)})`;
  const onRoom = (action) =>
    on('level', async (journal, level) => {
      const room = pick(await readRooms(journal, level.id));
      return room && action(journal, room);
    });
  function revealOne(journal, { spots }) {
    const [id, { kind }] = pick(Object.entries(spots));
    return revealThing(journal, kind, id);
  }
  return [
    [4, (journal) => pasteNotes(journal, readNotes(notes()).levels)],
    [2, onRoom((journal, { id }) => revealRoom(journal, id)), true],
    [1, onRoom(revealOne), true],
    [1, on('level', (journal, { id }) => removeLevel(journal, id))],
  ];
}

function undoSteps({ onRecent, coin }) {
  const mark = (struck, isWanted) => onRecent(isWanted, (journal, { entry }) => strike(journal, entry.id, struck));
  return [
    [32, mark(true, ({ entry }) => isListed(entry))],
    [14, mark(false, ({ struck }) => struck && coin())],
  ];
}

const AREAS = [machineSteps, carcassSteps, routeSteps, writingSteps, partySteps, prepSteps];

/** Each walk dwells on one area, where it gets deep enough for undos to tangle. */
export function stepsFor(random) {
  const tools = toolsFor(random);
  const favourite = random.pick(AREAS);
  return [...AREAS, undoSteps].flatMap((area) =>
    area(tools).flatMap(([weight, action, isReveal]) =>
      Array(weight * (area === favourite ? 4 : area === undoSteps ? 2 : 1)).fill({ action, isReveal }),
    ),
  );
}
