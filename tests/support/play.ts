import { rollAttempt, shiftClimber } from '../../src/actions/climbing/climbing';
import { createRoute, editRoute, saveHazard } from '../../src/actions/climbing/routes';
import { revealCarcass, saveCarcass } from '../../src/actions/dissection/carcasses';
import { readDissection, rollDissection } from '../../src/actions/dissection/dissection';
import { recordAnswer } from '../../src/actions/dissection/questions';
import { ruleOnMajor } from '../../src/actions/dissection/rulings';
import { changeHouse } from '../../src/actions/game/house';
import { addNote, eraseNote } from '../../src/actions/log/notes';
import { createMachine, editMachine, fitCore, rollMachine } from '../../src/actions/machines/machines';
import { repair } from '../../src/actions/machines/repairs';
import { nextRound } from '../../src/actions/machines/rounds';
import { runMachine } from '../../src/actions/machines/runs';
import { addCharacter, editCharacter, readParty } from '../../src/actions/party/party';
import { moveSalvage } from '../../src/actions/party/salvage';
import { saveTable } from '../../src/actions/tables/tables';
import { rollNotation, rollOnTable } from '../../src/actions/tables/tray';
import { strike } from '../../src/actions/undo/undo';
import { BLANK_ROUTE } from '../../src/log/folds/climbing';
import { BLANK_CHARACTER, GROUND, UNFINISHED } from '../../src/log/folds/party';
import { isMarker } from '../../src/log/marks';
import { Refusal } from '../../src/log/refusal';
import { ROUTE_KINDS } from '../../src/rules/climbing/climb-chance';
import { DIRECTIONS } from '../../src/rules/climbing/climbing';
import { EXAMPLE_HAZARDS } from '../../src/rules/climbing/stock-hazards';
import { plainNotation } from '../../src/rules/dice/notation';
import { MAJOR_RESULTS, STOCK_MAJOR } from '../../src/rules/dissection/dissection';
import { HOUSE_RULES } from '../../src/rules/house';
import { listTable } from '../../src/rules/tables/table';

/** Planted in every secret that play never reveals. */
export const SECRET = 'SECRET-MARKER';

const WORDS = 'rust oil lantern shaft drone valve echo ladder cable frost ember grate hatch moth pylon sump'.split(' ');

/** Each is [weight, action]. An action with nothing to act on does nothing. */
function moves(random, { secrets }) {
  const { pick, coin, below } = random;
  const phrase = (length = 2) => Array.from({ length }, () => pick(WORDS)).join(' ');
  const someone = async (journal) => pick(await readParty(journal)).id;
  const recent = async (journal, type, indexKey = 'listed') =>
    pick((await journal.list(type, indexKey, 5)).filter((thing) => !thing.secrecy));
  const on = (type, action, indexKey) => async (journal) => {
    const thing = await recent(journal, type, indexKey);
    return thing && action(journal, thing, await someone(journal));
  };
  const newRoute = () => ({
    ...BLANK_ROUTE,
    kind: pick(ROUTE_KINDS),
    direction: pick(DIRECTIONS),
    length: 10 + below(200),
    legs: 1 + below(2),
    roped: coin(),
    dark: coin(),
  });
  const lately = async (journal) => (await journal.page({ limit: 30 })).entries.filter(({ entry }) => !isMarker(entry));

  const open = [
    [
      14,
      async (journal) => {
        const carcass = (coin(0.2) && (await recent(journal, 'carcass'))) || {
          name: coin(0.2) ? phrase() : '',
          type: pick(WORDS),
        };
        const split = { questions: below(2), major: below(2) };
        return rollDissection(journal, {
          who: await someone(journal),
          intBonus: 1,
          dissector: coin(0.9),
          split,
          carcass,
        });
      },
    ],
    [
      14,
      on(
        'haul',
        (journal, haul, who) =>
          moveSalvage(journal, {
            haul: haul.id,
            option: pick(haul.options),
            slots: 1 + below(haul.held[GROUND]),
            from: GROUND,
            to: who,
          }),
        UNFINISHED,
      ),
    ],
    [
      8,
      async (journal) => {
        const from = coin(0.8) ? await someone(journal) : GROUND;
        const haul = await recent(journal, 'haul', from);
        const to = pick(['used', 'traded', GROUND, await someone(journal)]);
        const trade = to === 'traded' ? { partner: phrase(), price: phrase() } : undefined;
        const slots = haul?.held[from];
        return slots && to !== from && moveSalvage(journal, { haul: haul.id, slots, from, to, trade });
      },
    ],
    [
      6,
      on(
        'findings',
        (journal, { id }) =>
          recordAnswer(journal, { dissection: id, type: pick(WORDS), question: 'HD', answer: `${1 + below(4)}` }),
        UNFINISHED,
      ),
    ],
    [
      1,
      on(
        'findings',
        async (journal, { id }) =>
          ruleOnMajor(journal, (await readDissection(journal, id)).entry, {
            result: pick(MAJOR_RESULTS),
            text: phrase(),
          }),
        UNFINISHED,
      ),
    ],
    [
      1,
      async (journal) =>
        (await readParty(journal)).length < 4 &&
        addCharacter(journal, { ...BLANK_CHARACTER, name: phrase(1), str: 8 + below(10) }),
    ],
    [
      2,
      async (journal) =>
        editCharacter(journal, await someone(journal), { gear: below(6), crushedHand: false, operator: coin() }),
    ],
    [4, async (journal) => rollAttempt(journal, { who: await someone(journal), route: newRoute(), overrides: {} })],
    [
      12,
      on('route', (journal, { id }, who) => rollAttempt(journal, { who, route: id, overrides: { handFull: coin() } })),
    ],
    [
      1,
      on('route', (journal, { id }, who) =>
        editRoute(journal, id, { set: { line: coin(), name: phrase() }, studied: { [who]: true } }),
      ),
    ],
    [
      2,
      on('perch', (journal, { who, route }) =>
        shiftClimber(journal, { who: who.id, route: route.id, reason: 'left', position: 0, text: phrase() }),
      ),
    ],
    [1, on('route', (journal, { id }) => saveHazard(journal, id, undefined, pick(EXAMPLE_HAZARDS)))],
    [
      2,
      async (journal) => {
        const { id } = await rollMachine(journal, false);
        await editMachine(journal, id, { card: { fed: { what: '', plainlyWrong: false }, setUp: coin() } });
        return coin() && fitCore(journal, id);
      },
    ],
    [16, on('machine', (journal, { id }, who) => runMachine(journal, id, who, 'app'))],
    [3, (journal) => nextRound(journal, 'app')],
    [
      3,
      on(
        'machine',
        (journal, { id, supplyBroken, role }, who) =>
          role === 'machine' &&
          repair(journal, {
            who,
            job: supplyBroken ? 'supply' : 'health',
            target: id,
            passed: coin(0.8),
            supplies: '',
          }),
      ),
    ],
    [
      3,
      (journal) =>
        rollNotation(journal, plainNotation({ count: 1 + below(3), sides: pick([6, 8, 20]) }, below(3)), pick(WORDS)),
    ],
    [3, async (journal) => addNote(journal, phrase(12), undefined)],
    [
      1,
      (journal) => {
        const [key, values] = pick(Object.entries(HOUSE_RULES));
        return changeHouse(journal, { [key]: pick(values) });
      },
    ],
    [
      1,
      async (journal) =>
        rollOnTable(
          journal,
          (await saveTable(journal, undefined, { name: phrase(), ...listTable([phrase(), phrase()]) })).data.id,
        ),
    ],
    [
      1,
      async (journal) => {
        const statblock = { facts: [{ label: 'AC', value: SECRET }], component: phrase(), rows: null };
        return revealCarcass(
          journal,
          await saveCarcass(journal, undefined, { name: phrase(), type: pick(WORDS) }, statblock),
        );
      },
    ],
    [
      5,
      async (journal) => {
        const chosen = pick(await lately(journal));
        return chosen && strike(journal, chosen.entry.id, !chosen.struck);
      },
    ],
    [
      1,
      async (journal) => {
        const note = pick((await lately(journal)).filter(({ entry }) => entry.kind === 'note'));
        return note && eraseNote(journal, note.entry.id);
      },
    ],
  ];

  const unread = [{ low: 11, high: 11, text: SECRET }];
  const hidden = [
    [2, async (journal) => addNote(journal, SECRET, pick(['gm', 'own']), await recent(journal, 'machine'))],
    [
      2,
      on('machine', (journal, { id }) =>
        editMachine(journal, id, { works: { supplies: SECRET, notes: SECRET, spirit: SECRET, health: below(7) } }),
      ),
    ],
    [
      1,
      (journal) =>
        createMachine(journal, {
          card: { name: SECRET, purpose: SECRET },
          works: { good: SECRET, bad: SECRET, wrong: SECRET },
          hidden: true,
        }),
    ],
    [
      1,
      (journal) =>
        saveCarcass(journal, undefined, { name: SECRET, type: SECRET }, { facts: [], component: SECRET, rows: unread }),
    ],
    [
      1,
      (journal) =>
        saveHazard(journal, createRoute(journal, { ...newRoute(), name: SECRET }, { hidden: true }), undefined, {
          ...EXAMPLE_HAZARDS[1],
          name: SECRET,
        }),
    ],
    [
      1,
      async (journal) => {
        const route = createRoute(journal, newRoute());
        await saveHazard(journal, route, undefined, { ...EXAMPLE_HAZARDS[1], name: SECRET, text: SECRET });
        // Put away, so that nobody climbs it and the key never bites.
        return editRoute(journal, route, { set: { removed: true } });
      },
    ],
    [1, (journal) => saveTable(journal, 'major', { name: SECRET, rows: [...STOCK_MAJOR, ...unread] })],
    [1, (journal) => saveTable(journal, pick(['catastrophes', 'symptoms']), { name: SECRET, rows: unread })],
    [
      1,
      async (journal) =>
        rollOnTable(
          journal,
          (await saveTable(journal, undefined, { name: SECRET, ...listTable([SECRET]) }, { secret: true })).data.id,
        ),
    ],
    [1, (journal) => rollNotation(journal, plainNotation({ count: 1, sides: 6 }), SECRET, 'gm')],
  ];
  // Undo could bring the keyed route back into play, so a game with planted secrets goes without it.
  const chosen = secrets === 'planted' ? [...open.slice(0, -2), ...hidden] : secrets ? [...open, ...hidden] : open;
  return chosen.flatMap(([weight, action]) => Array(weight).fill(action));
}

/** Takes random actions of every kind, as a table would. */
export async function play(phone, actions, { secrets = false } = {}) {
  const choices = moves(phone.random, { secrets });
  for (let taken = 0; taken < actions; taken++) {
    await phone.act(phone.random.pick(choices)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
