import { feedersIn, type LevelPlan, type MachinePlan, machineKey } from '../../../log/things/plans';
import { isOperable, POWERS } from '../../../rules/machines/power';
import { gives } from '../../../rules/machines/power-faults';

const FED_BY =
  /\b(?:(?:powered|driven|fed|turned|run|heated) (?:by|from|off)|(?:runs?|running) (?:off|on|from)|(?:draws?|takes?|gets?|drawing) (?:its |their )?(?:\w+ )?(?:power|steam|heat) from|(?:hooked|plugged|belted|wired|piped) (?:up )?(?:in)?to)\b (?:(?:\w+ ){1,2}from )?/i;
const FEEDS = /\b(?:powers|drives|feeds|supplies)\b (?:(?:\w+ ){1,2}to )?/i;

/** A power link in a sentence: the words on either side of "powered by", or of "drives". */
export function linkIn(sentence: string): { fed: string; feeder: string; power?: string; isSure: boolean } | undefined {
  const fedBy = FED_BY.exec(sentence);
  const found = fedBy ?? FEEDS.exec(sentence);
  if (!found) return undefined;
  const [before, after] = [sentence.slice(0, found.index), sentence.slice(found.index + found[0].length)];
  const power = POWERS.find((each) => found[0].toLowerCase().includes(each));
  return { fed: fedBy ? before : after, feeder: fedBy ? after : before, power, isSure: !!fedBy };
}

/** Follows "runs off steam from the Boiler" in a machine's note, if the level has a Boiler. */
function readLinkInNote(machine: MachinePlan, names: ReadonlyMap<string, string>): boolean {
  for (const line of machine.note) {
    const link = linkIn(line);
    if (!link?.isSure || !/(?:^|[.,;] ?)(?:it(?: is|['’]s)? )?$/i.test(link.fed.slice(-12))) continue;
    const words =
      machineKey(link.feeder.slice(0, 80))
        .split(/[.,;(]/)[0]
        ?.split(' ') ?? [];
    const name = words
      .map((_, count) =>
        names.get(
          words
            .slice(0, count + 1)
            .join(' ')
            .trim(),
        ),
      )
      .findLast(Boolean);
    if (!name || name === machine.name) continue;
    machine.fedBy = name;
    machine.card.power = link.power ?? machine.card.power;
    return true;
  }
  return false;
}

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
  const machines = level.rooms.flatMap(({ things }) => things.filter((thing) => thing.kind === 'machine'));
  const names = new Map(machines.map(({ name }) => [machineKey(name), name]));
  for (const machine of machines) {
    if (machine.fedBy || isExact(machine) || !isOperable(machine.card)) continue;
    if (readLinkInNote(machine, names)) guess(machine, `${machine.name} is fed by ${machine.fedBy}, as its note says.`);
  }
  const feeders = feedersIn(level);
  for (const thing of machines) {
    if (thing.fedBy && !feeders.has(thing)) {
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
