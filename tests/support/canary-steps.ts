import { rollAttempt, rollAttempts } from '../../src/actions/climbing/climbing';
import { createRoute, editRoute, revealHazard, revealRoute, saveHazard } from '../../src/actions/climbing/routes';
import { carcassOfWreck, removeCarcass, revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { readDissection, rollDissection } from '../../src/actions/dissection/dissection';
import { correctAnswer, revealFact } from '../../src/actions/dissection/questions';
import { ruleOnMajor } from '../../src/actions/dissection/rulings';
import { changeHouse } from '../../src/actions/game/house';
import { addNote, editNote, eraseNote, publishNote } from '../../src/actions/log/notes';
import { revealLook, revealMachine, revealPurpose, revealSupply } from '../../src/actions/machines/discovery';
import { setGmRuns } from '../../src/actions/machines/gms-word';
import { createMachine, designOf, editMachine, fitCore, rollMachine } from '../../src/actions/machines/machines';
import { repair } from '../../src/actions/machines/repairs';
import { nextRound } from '../../src/actions/machines/rounds';
import { runMachine } from '../../src/actions/machines/runs';
import { readInventory } from '../../src/actions/party/inventory';
import { addItem, moveStacks, takeAll } from '../../src/actions/party/packs';
import { addCharacter, readParty } from '../../src/actions/party/party';
import { pasteNotes } from '../../src/actions/prep/paste';
import { readRooms } from '../../src/actions/prep/prep';
import { revealRoom, revealThing } from '../../src/actions/prep/rooms';
import { revealTable, saveTable } from '../../src/actions/tables/tables';
import { rollNotation, rollOnTable } from '../../src/actions/tables/tray';
import { strike } from '../../src/actions/undo/undo';
import { readNotes } from '../../src/exchange/prep/read';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { stashed } from '../../src/log/folds/hauls';
import { OPERABLE } from '../../src/log/folds/machines';
import { BLANK_CHARACTER, UNFINISHED } from '../../src/log/folds/party';
import { canSeeRow } from '../../src/log/gate';
import { isListed } from '../../src/log/marks';
import { range } from '../../src/rules/arithmetic';
import { BLANK_HAZARD } from '../../src/rules/climbing/hazards';
import { plainNotation } from '../../src/rules/dice/notation';
import { MAJOR_RESULTS, STOCK_MAJOR } from '../../src/rules/dissection/dissection';
import { STOCK_MACHINES } from '../../src/rules/machines/stock-machines';
import { listTable } from '../../src/rules/tables/table';

// A step is [weight, who may take it, action, the sorts of secret that it may tell]. A canary names its own sort.

export const CANARY = /zq[a-z]+-\d+x/gi;
export const sortOf = (canary) => /^zq([a-z]+)/.exec(canary)[1];

const [GM, ANYONE] = [['gm'], ['gm', 'player']];
const RUN = ['product', 'symptom', 'mishap'];
const WHOLE = ['machine', 'purpose', 'symptom'];
const FED = { what: '', plainlyWrong: false };

function toolsFor(random) {
  const { pick } = random;
  let planted = 0;
  const someone = async (journal) => pick(await readParty(journal)).id;
  return {
    ...random,
    plant: (sort) => `zq${sort}-${planted++}x`,
    on:
      (type, action, indexKey = 'listed') =>
      async (journal) => {
        const all = await journal.list(type, indexKey, 4);
        const thing = pick(all.filter(({ secrecy }) => !secrecy || journal.view === 'gm'));
        return thing && action(journal, thing, await someone(journal));
      },
    onRecent: (isWanted, action) => async (journal) => {
      const { entries } = await journal.page({ limit: 24 });
      const found = pick(entries.filter((standing) => canSeeRow(journal.view, standing) && isWanted(standing)));
      return found && action(journal, found.entry);
    },
  };
}

function cut(journal, carcass, who) {
  return rollDissection(journal, { who, intBonus: 2, dissector: false, split: { questions: 2, major: 2 }, carcass });
}

function keepProduct(journal, { id, data: { who, output, machine } }) {
  const product = { name: output, description: output, count: 1, each: 1 };
  return addItem(journal, who.id, product, { run: id, source: machine.name });
}

/** A sale or a picking up repeats the names of many things in one entry. */
function lootSteps({ pick }) {
  async function moveAll(journal) {
    const { packs } = await readInventory(journal, Infinity, 0);
    const portions = packs.flatMap(({ member, stacks }) =>
      stacks.map(({ key, count }) => ({ holder: member.id, key, count })),
    );
    return moveStacks(journal, portions, { to: pick(['traded', stashed('nook')]) });
  }
  return [
    [1, ANYONE, moveAll],
    [1, ANYONE, async (journal) => takeAll(journal, stashed('nook'), pick(await readParty(journal)).id)],
  ];
}

function machineSteps({ on, onRecent, plant, pick, below, coin }) {
  function design() {
    const name = plant('machine');
    const stock = designOf(pick(STOCK_MACHINES));
    const product = () => `The ${name} makes ${plant('product')}.`;
    const works = { good: product(), bad: product(), wrong: product(), health: below(7), wrongSupplies: coin(0.3) };
    return {
      card: {
        ...stock.card,
        name,
        purpose: plant('purpose'),
        role: 'engine',
        gives: ['heat'],
        power: 'heat',
        fed: FED,
      },
      works: { ...stock.works, ...works, supplies: plant('never'), notes: plant('never'), spirit: plant('never') },
      hidden: true,
    };
  }
  const edit = (card) => on('machine', (journal, { id }) => editMachine(journal, id, { card: card() }));
  const connect = (journal, card) =>
    on('machine', (_, { id }) => editMachine(journal, card.id, { card: { supply: id } }))(journal);
  const rename = (journal, { id, name, secrecy }) =>
    editMachine(journal, id, { card: { name: secrecy ? `${plant('machine')} ${name}` : `Thing ${below(9)}` } });
  const mend = (journal, { id }, who) =>
    repair(journal, { who, job: 'health', target: id, passed: true, supplies: '' });
  const rows = (sort, count) => listTable(range(1, count).map(() => plant(sort)));
  const onlyCores = (action) => on('machine', (journal, card) => card.role === 'core' && action(journal, card.id));
  return [
    [4, GM, (journal) => createMachine(journal, design())],
    [
      1,
      GM,
      (journal) => createMachine(journal, { card: { name: 'Henge', role: 'henge', gives: ['heat'] }, works: {} }),
    ],
    [1, ANYONE, (journal) => createMachine(journal, { card: { name: 'Pump', fed: FED }, works: {} }), ['symptom']],
    [1, ANYONE, (journal) => rollMachine(journal, false), ['listed', 'symptom']],
    [6, GM, on('machine', (journal, { id }) => revealLook(journal, id, 'A lump'), OPERABLE), ['symptom']],
    [2, GM, on('machine', (journal, card) => card.role !== 'core' && revealMachine(journal, card.id)), WHOLE],
    [3, GM, onlyCores(revealMachine)],
    [1, GM, on('machine', (journal, { id }) => revealPurpose(journal, id)), ['machine', 'purpose']],
    [1, GM, on('machine', (journal, { id }) => revealSupply(journal, id)), ['machine', 'symptom']],
    [3, ANYONE, on('machine', connect, OPERABLE)],
    [4, ANYONE, on('machine', (journal, { id }) => fitCore(journal, id), OPERABLE)],
    [3, ANYONE, on('machine', rename, OPERABLE)],
    [2, ANYONE, edit(() => pick([{ supply: 'own' }, { removed: true }, { size: 3 }, { on: coin() }, { fed: FED }]))],
    [12, ANYONE, on('machine', (journal, { id }, who) => runMachine(journal, id, who, 'app'), OPERABLE), RUN],
    [2, ANYONE, (journal) => nextRound(journal, 'app'), RUN],
    [1, ANYONE, on('machine', mend), ['symptom']],
    [1, ANYONE, on('machine', (journal, { id }) => setGmRuns(journal, id, coin(0.3)), OPERABLE), ['symptom']],
    [2, ANYONE, onRecent((standing) => standing.entry.kind === 'run' && !standing.void, keepProduct)],
    ...lootSteps({ pick }),
    [
      1,
      ANYONE,
      on('machine', async (journal, { id }, who) => cut(journal, await carcassOfWreck(journal, id), who)),
      ['major'],
    ],
    [
      1,
      ANYONE,
      (journal) => saveTable(journal, 'symptoms', { name: plant('never'), ...rows('symptom', 7) }),
      ['symptom'],
    ],
    [1, ANYONE, (journal) => saveTable(journal, 'catastrophes', { name: plant('never'), ...rows('mishap', 9) })],
    [1, ANYONE, (journal) => saveTable(journal, 'machines', { name: plant('never'), ...rows('listed', 2) })],
  ];
}

function carcassSteps({ on, plant, pick, coin }) {
  const rows = () => STOCK_MAJOR.map((row) => ({ ...row, text: plant('major') }));
  const facts = () => ['AC', 'HD', 'Purpose'].map((label) => ({ label, value: plant('fact') }));
  const statblock = () => ({ facts: facts(), component: plant('major'), rows: coin() ? rows() : null });
  const onCut = (action) =>
    on('findings', async (journal, { id }) => action(journal, (await readDissection(journal, id)).entry), UNFINISHED);
  const correct = (journal, { id, answers }) =>
    correctAnswer(journal, id, pick(answers).by, pick([{ type: 'Drone' }, { question: 'What?' }, { answer: 'So' }]));
  const ruling = () => ({ result: pick(MAJOR_RESULTS), text: 'So' });
  return [
    [
      3,
      GM,
      (journal) => saveCarcass(journal, undefined, { name: plant('carcass'), type: plant('carcass') }, statblock()),
    ],
    [4, GM, on('carcass', (journal, { id }) => revealCarcass(journal, id)), ['carcass']],
    [5, ANYONE, on('carcass', cut), ['major']],
    [5, ANYONE, onCut((journal, entry) => revealFact(journal, entry, pick(['AC', 'HD']))), ['fact']],
    [2, GM, onCut((journal, entry) => ruleOnMajor(journal, entry, ruling())), ['major']],
    [2, ['player'], onCut((journal, entry) => ruleOnMajor(journal, entry, ruling()))],
    [1, ANYONE, on('guide', correct)],
    ...lootSteps({ pick }),
    [1, ANYONE, on('carcass', (journal, { id }) => removeCarcass(journal, id))],
    [1, ANYONE, (journal) => saveTable(journal, 'major', { name: plant('never'), rows: rows() })],
  ];
}

function routeSteps({ on, plant, pick, coin }) {
  const shaft = (name) => ({ ...BLANK_ROUTE, name, length: 90, legs: 3, poor: true });
  const key = () => ({
    ...BLANK_HAZARD,
    name: plant('key'),
    text: plant('key'),
    modifier: pick([0, -1]),
    damage: '1d4',
    bites: pick(['always', 'failure']),
    place: pick([null, [20, 20], [25, 70]]),
    chance: pick([null, 3]),
  });
  async function everyoneClimbs(journal, { id }) {
    const party = (await readParty(journal)).map((member) => ({ who: member.id, overrides: {} }));
    return rollAttempts(journal, id, party);
  }
  const revealKey = (journal, route) => on('hazard', (_, { id }) => revealHazard(journal, id), route.id)(journal);
  const changes = () =>
    pick([{ poor: coin() }, { length: 200 }, { removed: true }, { line: coin() }, { dark: coin() }]);
  return [
    [2, GM, async (journal) => createRoute(journal, shaft(plant('route')), { hidden: true })],
    [1, ANYONE, async (journal) => createRoute(journal, shaft('Wall'))],
    [4, GM, on('route', (journal, { id }) => saveHazard(journal, id, undefined, key()))],
    [3, GM, on('route', (journal, { id }) => revealRoute(journal, id)), ['route']],
    [1, GM, on('route', revealKey), ['route', 'key']],
    [
      6,
      ANYONE,
      on('route', (journal, { id }, who) => rollAttempt(journal, { who, route: id, overrides: {} })),
      ['key'],
    ],
    [3, ANYONE, on('route', everyoneClimbs), ['key']],
    [3, ANYONE, on('route', (journal, { id }) => editRoute(journal, id, { set: changes() }))],
    [1, ANYONE, (journal) => addCharacter(journal, { ...BLANK_CHARACTER, name: plant('').slice(2) })],
  ];
}

function writingSteps({ on, onRecent, plant, pick }) {
  const onNote = (action) => onRecent(({ entry }) => entry.kind === 'note', action);
  const table = () => ({ name: plant('table'), ...listTable([plant('table')]) });
  return [
    [2, GM, (journal) => saveTable(journal, undefined, table(), { secret: true })],
    [2, GM, on('table', (journal, { id }) => revealTable(journal, id)), ['table']],
    [2, ANYONE, on('table', (journal, { id }) => rollOnTable(journal, id))],
    [2, ANYONE, on('table', (journal, { id }) => saveTable(journal, id, pick([{ removed: true }, { name: 'Loot' }])))],
    [1, GM, (journal) => rollNotation(journal, plainNotation({ count: 1, sides: 6 }), plant('never'), 'gm')],
    [2, ANYONE, (journal) => changeHouse(journal, { haul: pick(['sum', 'tens']) })],
    [3, GM, async (journal) => addNote(journal, plant('note'), 'gm')],
    [
      3,
      ANYONE,
      onNote((journal, note) => editNote(journal, note, note.secrecy ? plant('note') : `${note.data.text}!`)),
    ],
    [3, GM, onNote((journal, note) => note.secrecy && publishNote(journal, note)), ['note']],
    [2, ANYONE, onNote((journal, { id }) => eraseNote(journal, id))],
  ];
}

function prepSteps({ on, plant, pick }) {
  const [level, smell, shaft, wires, wheel, forge] = ['never', 'note', 'route', 'key', 'machine', 'machine'].map(plant);
  const notes = () => `# ${level}
1. Gatehouse: smells of ${smell}.
2. Old rattling ${plant('carcass')} the sentry (gun drone) HD 3, AC ${plant('fact')}. Major: ${plant('major')}
3. ${shaft} shaft: ${pick([20, 120])}ft up. ${wires} wires: 1d6 on failure
4. ${wheel} wheel -> ${forge} forge (Health 3)`;
  const onRoom = (action) =>
    on('level', async (journal, { id }) => {
      const room = pick(await readRooms(journal, id));
      return room && action(journal, room);
    });
  function revealOne(journal, { spots }) {
    const [id, { kind }] = pick(Object.entries(spots));
    return revealThing(journal, kind, id);
  }
  const things = ['carcass', 'route', ...WHOLE];
  return [
    [5, GM, (journal) => pasteNotes(journal, readNotes(notes()).levels), ['carcass']],
    [4, GM, onRoom((journal, { id }) => revealRoom(journal, id)), things],
    [2, GM, onRoom(revealOne), [...things, 'note']],
  ];
}

function undoSteps({ onRecent }) {
  const mark = (struck, isWanted) => onRecent(isWanted, (journal, { id }) => strike(journal, id, struck));
  return [
    [16, ANYONE, mark(true, ({ entry }) => isListed(entry))],
    [6, ANYONE, mark(false, ({ struck }) => struck)],
  ];
}

export const AREAS = { machineSteps, carcassSteps, routeSteps, writingSteps, prepSteps };

/** A walk dwells on one area, where it gets deep enough for reveals and undos to tangle. */
export function canarySteps(random, favourite) {
  const tools = toolsFor(random);
  return [...Object.values(AREAS), undoSteps].flatMap((area) =>
    area(tools).flatMap(([weight, views, action, mayTell = []]) =>
      Array(weight * (area === favourite ? 10 : area === undoSteps ? 4 : 1)).fill({ views, action, mayTell }),
    ),
  );
}
