import { readNotes } from '../../../src/exchange/prep/read';
import { planName } from '../../../src/log/things/plans';

export const runners = {
  'prep.read': ({ text }) => {
    const [level] = readNotes(text).levels;
    const things = level.rooms.flatMap((room) => room.things);
    const [{ type, statblock, shape, keys }] = things;
    return {
      level: level.name,
      things: level.rooms.flatMap(({ label, things }) => things.map((thing) => [label, thing.kind, planName(thing)])),
      type,
      facts: statblock && Object.fromEntries(statblock.facts.map(({ label, value }) => [label, value])),
      component: statblock?.component,
      route: shape && [shape.kind, shape.direction, shape.length],
      conditions: shape && ['poor', 'line', 'dark', 'hostile'].filter((condition) => shape[condition]),
      keys: keys?.map(({ bites, damage }) => [bites, damage]),
      chain: things
        .filter(({ kind }) => kind === 'machine')
        .map(({ name, fedBy, works }) => [name, fedBy || null, works.health ?? null]),
    };
  },
};
