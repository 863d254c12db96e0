import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvRows } from '../../src/exchange/csv';
import { recapMarkdown } from '../../src/exchange/markdown';
import { recapOf } from '../../src/log/recap/recap';
import { Refusal } from '../../src/log/refusal';
import { textOf } from '../../src/log/search';
import { asWritten } from '../../src/log/words/words';
import { AREAS, CANARY, canarySteps, sortOf } from '../support/canary-steps';
import { inviteOf, start } from '../support/game';
import { newPhone } from '../support/phone';

const STEPS = 130;

const canariesIn = (value) => (JSON.stringify(value).match(CANARY) ?? []).map((canary) => canary.toLowerCase());

/** The invite that the phone would show. Showing it would stop reveals being undone, so that is taken back. */
async function peekAtInvite(phone) {
  const write = (work) => phone.database.write(async (tables) => Promise.reject({ code: await work(tables) }));
  return inviteOf({ ...phone, database: { write: (work) => write(work).catch(({ code }) => code) } });
}

async function allThatPlayersGet(phone, things) {
  const log = await phone.read((reader) => reader.everything(), 'player');
  return {
    log,
    things: Object.entries(things).filter(([key]) => key.startsWith('/')),
    search: log.map(({ entry }) => textOf(entry, asWritten)),
    csv: csvRows(log, asWritten),
    recap: recapMarkdown('Recap', recapOf(log, asWritten, { withDice: true }), false),
    code: await peekAtInvite(phone),
  };
}

/** What makes a thing what it is, as opposed to how play has left it. */
const SHAPES = {
  machine: ['name', 'purpose', 'role', 'size', 'power', 'gives', 'supply', 'unstoppable', 'removed'],
  route: ['name', 'kind', 'length', 'legs', 'poor', 'hostile', 'modifiers', 'removed'],
  carcass: ['name', 'type', 'removed'],
  table: ['name', 'rows', 'removed'],
  house: ['haul'],
  note: ['replaced'],
};

/** The shape of each thing that GM view made, by its key. */
function shapesOf(things, byGm) {
  // A burst core brings the link to it to light, and a link to a player's machine goes when that is undone.
  const isFirmLink = ({ supply, withheld }) => {
    const feeder = things[`/machine/${supply}`];
    return !withheld && (!feeder || feeder.byGm);
  };
  const shapes = Object.entries(things).flatMap(([key, thing]) => {
    const fields = SHAPES[key.split('/')[1]]?.filter((field) => field !== 'supply' || isFirmLink(thing));
    return fields && byGm.has(thing.origin)
      ? [[key, Object.fromEntries(fields.map((field) => [field, thing[field]]))]]
      : [];
  });
  return Object.fromEntries(shapes);
}

async function walk(seed, area) {
  const phone = await start(newPhone({ seed }), { sealing: seed % 2 === 0 });
  const steps = canarySteps(phone.random, area);
  const [toldBy, byGm] = [new Map(), new Set()];
  // Play on a thing that a paste has renamed outlasts an undo of that paste, under the name that it was played with.
  const [corrected, played] = [new Set(), new Set()];
  let { things } = await phone.cache();
  for (let taken = 0; taken < STEPS; taken++) {
    const { views, action, mayTell } = phone.random.pick(steps);
    phone.view = phone.random.pick(views);
    const refusal = await phone.act(action).then(
      () => '',
      (error) =>
        error instanceof Refusal && !error.message.startsWith('An entry') ? error.message : Promise.reject(error),
    );
    const log = await phone.read((reader) => reader.everything());
    const written = log.map(({ entry }) => entry).filter(({ id }) => !toldBy.has(id));
    for (const entry of written) {
      toldBy.set(entry.id, entry.secrecy ? [] : canariesIn(entry).filter((canary) => mayTell.includes(sortOf(canary))));
      const isCorrection = written[0].kind === 'revision';
      for (const canary of entry.secrecy ? [] : canariesIn(entry)) {
        if (isCorrection) corrected.add(canary);
        else if (corrected.has(canary) && entry.kind === 'dissection') played.add(canary);
      }
      if (phone.view === 'gm' && !entry.of && !entry.quiet) byGm.add(entry.id);
    }
    const told = new Set(log.flatMap((standing) => (standing.void ? [] : toldBy.get(standing.entry.id))));
    const untoldIn = (value) => canariesIn(value).filter((canary) => !told.has(canary) && !played.has(canary));
    if (phone.view === 'player') expect(untoldIn(refusal), refusal).toEqual([]);
    if (written.length === 0) continue;

    const before = shapesOf(things, byGm);
    ({ things } = await phone.cache());
    if (phone.view === 'player') expect(shapesOf(things, byGm), JSON.stringify(written)).toMatchObject(before);
    for (const [where, given] of Object.entries(await allThatPlayersGet(phone, things))) {
      expect(untoldIn(given), `${where}, after ${JSON.stringify(written)}`).toEqual([]);
    }
  }
  expect([...toldBy.values()].flat()).not.toEqual([]);
}

test.each(Object.entries(AREAS))(
  'among %s, players get no secret that is not revealed, and change nothing of the GM’s',
  (_, area) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), (seed) => walk(seed, area)),
      { numRuns: Number(process.env.WALKS ?? 1), endOnFailure: true },
    ),
);
