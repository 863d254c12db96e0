import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editRoute, revealHazard, saveHazard } from '../../../src/actions/climbing/routes';
import { saveCarcass } from '../../../src/actions/dissection/carcasses';
import { editMachine } from '../../../src/actions/machines/machines';
import { amendLevel } from '../../../src/actions/prep/paste';
import { editSpot, placeThing, removeFromPrep, revealThing } from '../../../src/actions/prep/rooms';
import { corrected } from '../../../src/exchange/prep/corrections/corrections';
import { BLANK_HAZARD } from '../../../src/rules/climbing/hazards';
import { newPhone } from '../../support/phone';
import { paste, placedOn } from '../../support/prep';

/** Each room's text, with a number that an edit changes. */
const ROOMS = [
  (n) => `Gatehouse: smells of oil. It has ${n} doors.`,
  (n) => `Old Rattler (gun drone) HD ${n}, AC 5\nIts twin (gun drone)`,
  (n) => `Lift shaft: ${n}0 ft up, dark. Live wires: ${n}d6 on failure`,
  (n) => `Water wheel -> axe forge (Health ${n})`,
  (n) => `Cistern: ${n} drowned surveyors.\nPipe eel HD 2, AC ${n}`,
];

const textOf = (rooms) => `# The Sump\n${rooms.map(({ write, n }, at) => `${at + 1}. ${write(n)}`).join('\n')}`;

/** Each does something to a thing, and gives the field that it set and how to read that back. */
const DEEDS = [
  async (journal, { id, plan }, word) => {
    await editSpot(journal, id, { note: [...plan.note, `Pencilled ${word}.`] });
    return [word, (now) => now.plan.note.join(' ').includes(word)];
  },
  async (journal, { id, plan, keys }, word) => {
    if (plan.kind === 'carcass') {
      const statblock = { ...plan.statblock, facts: [{ label: 'HD', value: word }] };
      await saveCarcass(journal, id, { name: plan.name, type: plan.type }, statblock);
    }
    if (plan.kind === 'route') await saveHazard(journal, id, keys[0]?.id, { ...BLANK_HAZARD, ...keys[0], text: word });
    if (plan.kind === 'machine') await editMachine(journal, id, { card: { purpose: word } });
    return ['secret', (now) => JSON.stringify(now.plan).includes(word)];
  },
  async (journal, { id, plan }) => {
    if (plan.works?.health !== undefined) await editMachine(journal, id, { works: { health: 0 } });
    if (plan.kind === 'route') await editRoute(journal, id, { set: { length: 333, line: true } });
    return ['state', (now) => now.plan.works?.health === 0 || (now.plan.shape?.length === 333 && now.plan.shape.line)];
  },
  async (journal, { id, plan }, _, { room }) => {
    await placeThing(journal, { id, kind: plan.kind, name: '' }, room);
    return ['room', (now) => now.room.id === room.id];
  },
  async (journal, { id, plan, keys }) => {
    await revealThing(journal, plan.kind, id);
    if (keys?.[0]) await revealHazard(journal, keys[0].id);
    return ['revealed', (now) => !now.hidden && !now.keys?.[0]?.secrecy];
  },
  async (journal, { id }) => {
    await editSpot(journal, id, { done: true });
    return ['done', (now) => now.spot.done];
  },
  async (journal, { id, plan }) => void (await removeFromPrep(journal, plan.kind, id)),
  async (journal, { id, plan, room, hidden }) => {
    if (plan.kind !== 'note' || !hidden) return;
    const { idOf } = await amendLevel(journal, room.level, (layout) => corrected(layout, { id, kind: 'machine' }));
    return ['kind', (now) => now.plan.kind === 'machine', idOf(id)];
  },
];

const steps = fc.array(fc.tuple(fc.nat(DEEDS.length + 2), fc.nat(99), fc.nat(99)), { minLength: 6, maxLength: 14 });

test('the same text changes nothing, and changed text loses no hand edit and no play', { timeout: 120_000 }, () =>
  fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const phone = newPhone();
      const rooms = ROOMS.map((write) => ({ write, n: 3 }));
      const checks = new Map();
      await paste(phone, textOf(rooms));
      for (const [turn, [deed, one, other]] of all.entries()) {
        const before = await placedOn(phone);
        const thing = before[one % before.length];
        if (DEEDS[deed] && thing) {
          const [field, holds, id = thing.id] =
            (await phone.act((journal) => DEEDS[deed](journal, thing, `zq${turn}x`, before[other % before.length]))) ??
            [];
          if (field) checks.set(`${id} ${field}`, [id, holds]);
          continue;
        }
        const isInserted = deed === DEEDS.length;
        if (isInserted)
          rooms.splice(one % rooms.length, 0, { write: (n) => `Annex${turn}: ${n} crates${turn}.`, n: 1 });
        else rooms[one % rooms.length].n = 1 + (other % 6);
        await paste(phone, textOf(rooms));
        const after = await placedOn(phone);
        const known = new Set(before.map(({ id }) => id));
        expect(after.filter(({ id }) => known.has(id))).toHaveLength(before.length);
        expect(after.filter(({ id }) => !known.has(id)).map(({ plan }) => plan.name)).toEqual(
          isInserted ? [`Annex${turn}`] : [],
        );
        for (const [what, [id, holds]] of checks) {
          const [was, now] = [before, after].map((things) => things.find((each) => each.id === id));
          if (was && holds(was)) expect(holds(now), what).toBe(true);
        }
      }
      const settled = await phone.cache();
      await paste(phone, textOf(rooms));
      expect(await phone.cache()).toEqual(settled);
    }),
    { numRuns: Number(process.env.RUNS ?? 25) },
  ),
);
