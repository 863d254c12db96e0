import { BLANK_CHARACTER, GROUND } from '../log/folds/party';
import type { Viewer } from '../log/gate';
import type { LevelPlan } from '../log/things/plans';
import { plainNotation } from '../rules/dice/notation';
import { listTable } from '../rules/tables/table';
import type { Action } from '../storage/journal';
import { rollAttempt } from './climbing/climbing';
import { editRoute, revealRoute } from './climbing/routes';
import { revealCarcass } from './dissection/carcasses';
import { rollDissection } from './dissection/dissection';
import { revealFact } from './dissection/questions';
import { changeHouse } from './game/house';
import { addNote } from './log/notes';
import { revealMachine } from './machines/discovery';
import { editMachine } from './machines/machines';
import { repair } from './machines/repairs';
import { nextRound } from './machines/rounds';
import { runMachine } from './machines/runs';
import { addItem } from './party/packs';
import { addCharacter, editCharacter } from './party/party';
import { moveSalvage } from './party/salvage';
import { pasteNotes } from './prep/paste';
import { readPlaced, readRooms } from './prep/prep';
import { saveTable } from './tables/tables';
import { rollNotation, rollOnTable } from './tables/tray';

interface ExampleStep {
  action: Action<unknown>;
  /** The story's dice, by purpose. Any other roll is left to chance. */
  faces?: Record<string, number[]>;
  view?: Viewer;
}

/** An evening that touches every feature, played through the same actions as any other. `prep` is the sample notes. */
export function exampleSteps(vex: string, prep: readonly LevelPlan[]): ExampleStep[] {
  const named = new Map<string, string>();
  const idOf = (name: string): string => named.get(name) ?? '';
  const ids = { moth: '', drone: '', haul: '', shaft: '', forge: '' };
  const operate: Action<unknown> = (journal) => runMachine(journal, ids.forge, vex, 'table');
  const actions: (Action<unknown> | ExampleStep)[] = [
    async (journal) => {
      await editCharacter(
        journal,
        vex,
        { name: 'Vex', intBonus: 2, dissector: true, operator: true, gear: 2, capacity: 12 },
        { quiet: true },
      );
      ids.moth = await addCharacter(journal, {
        ...BLANK_CHARACTER,
        name: 'Moth',
        str: 16,
        climbSkill: 'related',
        gear: 5,
      });
      await changeHouse(journal, { extremes: 'never-certain' });
    },
    {
      view: 'gm',
      action: async (journal) => {
        const [level = ''] = (await pasteNotes(journal, prep)).levelIds;
        for (const { plan, id } of await readPlaced(journal, await readRooms(journal, level))) named.set(plan.name, id);
        Object.assign(ids, {
          drone: idOf('Old Rattler'),
          shaft: idOf('The lift shaft'),
          forge: idOf('Pharmaceutical omnireactor'),
        });
        await editMachine(journal, idOf('Rooftop henge'), { card: { on: false } });
      },
    },
    { view: 'gm', action: (journal) => revealCarcass(journal, ids.drone) },
    {
      faces: { minor: [7, 4], major: [3, 9] },
      action: async (journal) => {
        const carcass = { id: ids.drone, name: '', type: '' };
        const cut = await rollDissection(journal, {
          who: vex,
          intBonus: 2,
          dissector: true,
          split: { questions: 2, major: 2 },
          carcass,
        });
        ids.haul = cut.id;
        await revealFact(journal, cut, 'Purpose');
        await moveSalvage(journal, { haul: cut.id, option: 'copper wire', slots: 8, from: GROUND, to: vex });
        const trade = { partner: 'a rag picker', price: 'a lantern' };
        const entry = await moveSalvage(journal, { haul: cut.id, slots: 3, from: vex, to: 'traded', trade });
        const lantern = { name: 'lantern', description: 'Dented, and half full of oil.', count: 1, each: 1 };
        await addItem(journal, vex, lantern, { source: 'a trade with a rag picker', of: entry });
      },
    },
    {
      view: 'gm',
      action: async (journal) => {
        for (const name of ['Pharmaceutical omnireactor', 'Kerogenator', 'Empowering pyramid']) {
          await revealMachine(journal, idOf(name));
        }
        await editMachine(journal, ids.forge, {
          card: { setUp: true, fed: { what: 'nettles and gin', plainlyWrong: false }, bystanders: 1 },
        });
      },
    },
    {
      faces: { operator: [6], breakdown: [4, 5] },
      action: async (journal) => {
        const { id, data } = await runMachine(journal, ids.forge, vex, 'table');
        const potion = { name: 'potion of healing', description: '', count: 1, each: 1 };
        await addItem(journal, vex, potion, { source: `the ${data.machine.name}`, run: id });
      },
    },
    { faces: { operator: [2], breakdown: [5, 6], table: [5], damage: [3] }, action: operate },
    (journal) =>
      repair(journal, {
        who: vex,
        job: 'health',
        target: ids.forge,
        passed: true,
        supplies: '',
        salvage: { haul: ids.haul, slots: 2 },
      }),
    { faces: { operator: [6], breakdown: [5, 5], table: [8], delay: [3] }, action: operate },
    (journal) => nextRound(journal, 'table'),
    {
      view: 'gm',
      action: async (journal) => {
        await editRoute(journal, ids.shaft, { ropes: { [ids.moth]: true } });
        await revealRoute(journal, ids.shaft);
        await revealRoute(journal, idOf('The overflow'));
      },
    },
    {
      faces: { check: [6], quarters: [3] },
      action: async (journal) => {
        const { id } = await rollAttempt(journal, { who: ids.moth, route: ids.shaft, overrides: {} });
        addNote(journal, 'Moth would like it known that the rope was Moth’s idea.', undefined, { id, origin: id });
      },
    },
    async (journal) => {
      const rows = listTable([
        'A slow, wet ticking',
        'Fans winding down',
        'Someone else’s footsteps',
        'A voice counting backwards',
      ]);
      const table = await saveTable(journal, undefined, { name: 'Noises in the dark', ...rows });
      await rollOnTable(journal, table.data.id);
      await rollNotation(journal, plainNotation({ count: 1, sides: 20 }, 2), 'Save');
    },
    async (journal) => {
      addNote(journal, 'The omnireactor is about to do something. Tap Next round twice.', 'gm');
      addNote(
        journal,
        'Welcome to the example. Vex has a question left to ask, Moth is hanging in the lift shaft, and GM view has secrets to show you. Delete all this under Campaigns when you are done.',
        'own',
      );
    },
  ];
  return actions.map((step) => (typeof step === 'function' ? { action: step } : step));
}
