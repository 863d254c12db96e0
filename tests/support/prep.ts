import { pasteNotes } from '../../src/actions/prep/paste';
import { readLevelPlan, readLevels, readPlaced, readRooms } from '../../src/actions/prep/prep';
import { planLabel, stateOf } from '../../src/actions/prep/prepared';
import { revealThing } from '../../src/actions/prep/rooms';
import { readNotes } from '../../src/exchange/prep/read';
import { writeNotes } from '../../src/exchange/prep/write';

export const paste = (phone, text, options) =>
  phone.act((journal) => pasteNotes(journal, readNotes(text).levels, options));

export function placedOn(phone) {
  return phone.read(async (reader) => {
    const rooms = await Promise.all((await readLevels(reader)).map(({ id }) => readRooms(reader, id)));
    return readPlaced(reader, rooms.flat());
  });
}

export const listOf = async (phone) =>
  (await placedOn(phone)).map((thing) => `${thing.room.label} ${planLabel(thing.plan)}: ${stateOf(thing)}`);
export const find = async (phone, name) => (await placedOn(phone)).find(({ plan }) => planLabel(plan) === name);
export const factsOf = ({ facts }) => facts.map(({ label, value }) => `${label} ${value}`);
export const textOf = (phone) =>
  phone.read(async (reader) => writeNotes([await readLevelPlan(reader, (await readLevels(reader))[0])]));

export async function reveal(phone, name) {
  const { plan, id } = await find(phone, name);
  return phone.act((journal) => revealThing(journal, plan.kind, id));
}
