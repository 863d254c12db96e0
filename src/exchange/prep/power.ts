import { feedersIn, type LevelPlan, type MachinePlan } from '../../log/things/plans';
import { isOperable } from '../../rules/machines/power';
import { gives } from '../../rules/machines/power-faults';

function leadsBack(machine: MachinePlan, feeders: ReadonlyMap<MachinePlan, MachinePlan>): boolean {
  const passed = new Set<MachinePlan>();
  let link = feeders.get(machine);
  for (; link && link !== machine && !passed.has(link); link = feeders.get(link)) passed.add(link);
  return link === machine;
}

/** Makes each chain of a level live, and breaks any loop. A feeder whose details were spelled out is left alone. */
export function settlePower(
  level: LevelPlan,
  isExact: (machine: MachinePlan) => boolean,
  guess: (machine: MachinePlan, text: string) => void,
): void {
  const feeders = feedersIn(level);
  for (const thing of level.rooms.flatMap(({ things }) => things)) {
    if (thing.kind === 'machine' && thing.fedBy && !feeders.has(thing)) {
      guess(thing, `${thing.fedBy} is not on this level. ${thing.name} has no power unless the campaign has one.`);
    }
  }
  for (const [machine, feeder] of feeders) {
    const { card, name } = machine;
    if (!isOperable(card) || leadsBack(machine, feeders)) {
      guess(machine, `${name} cannot draw power from ${feeder.name}, so that is in its note.`);
      machine.note.push(`Fed by ${machine.fedBy}`);
      machine.fedBy = '';
      feeders.delete(machine);
    } else if (!isExact(feeder) && !gives(feeder.card, card.power)) {
      guess(machine, `${feeder.name} gives ${card.power} power, which ${name} takes.`);
      feeder.card.gives = [...feeder.card.gives, card.power];
      if (feeder.card.role === 'machine') feeder.card.role = 'engine';
    }
  }
}
