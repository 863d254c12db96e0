import type { Hazard } from '../../rules/climbing/hazards';
import type { RouteFields } from '../schemas/climbing';
import type { StatblockFields } from '../schemas/dissection';
import type { CardFields, WorksFields } from '../schemas/machines';
import { nameKey } from '../text';

// Prep as plain data, with no ids: what notes are read into, and what a level is written out from.

export const PLAN_KINDS = ['carcass', 'route', 'machine', 'note'] as const;
export type PlanKind = (typeof PLAN_KINDS)[number];

interface Described {
  name: string;
  /** Line by line. */
  note: string[];
}

export interface NotePlan extends Described {
  kind: 'note';
}

/** One with no name stands for its type: "Gun drone, HD 3". */
export interface CarcassPlan extends Described {
  kind: 'carcass';
  type: string;
  /** Of a group, such as four drones. */
  count?: number;
  statblock: StatblockFields;
  /** The statblock is this carcass's alone, even if its type has none yet. */
  apart: boolean;
}

export type Shape = Pick<RouteFields, 'kind' | 'direction' | 'length' | 'legs' | 'poor' | 'line' | 'dark' | 'hostile'>;

/** One that is stored has an id. */
export type KeyPlan = Hazard & { id?: string };

export interface RoutePlan extends Described {
  kind: 'route';
  shape: Shape;
  keys: KeyPlan[];
}

export interface MachinePlan extends Described {
  kind: 'machine';
  card: Pick<CardFields, 'role' | 'purpose' | 'size' | 'power' | 'gives' | 'unstoppable'>;
  /** What is left out is rolled, or left as it is. */
  works: Partial<WorksFields>;
  spiritHd?: number;
  /** The name of what powers it. Empty for a supply of its own. */
  fedBy: string;
}

export type Plan = NotePlan | CarcassPlan | RoutePlan | MachinePlan;

interface RoomPlan {
  /** Its number as the GM wrote it, or empty. */
  label: string;
  things: Plan[];
}

interface TypePlan {
  name: string;
  statblock: StatblockFields;
}

export interface LevelPlan {
  name: string;
  /** The heading above its own, which tells one dungeon's "Level 1" from another's. */
  within?: string;
  rooms: RoomPlan[];
  types: TypePlan[];
}

/** A thing in its place. `supply` is a machine's, as its card has it, and stands for the plan's `fedBy`. */
export interface Item {
  id: string;
  room: string;
  plan: Plan;
  supply?: string | null;
}

/** Some levels as they are to be, all in order. Whatever is not stored yet has an id that starts with "new". */
export interface Layout {
  levels: { id: string; name: string; heading?: string; within?: string }[];
  rooms: { id: string; level: string; label: string }[];
  items: Item[];
  /** All the campaign's, by `nameKey`. `from` is the carcass whose lines gave the statblock. */
  types: Map<string, TypePlan & { from: string }>;
}

export function planName(plan: Plan): string {
  return plan.name || (plan.kind === 'carcass' ? plan.type : '');
}

/** "The Boiler" and "boiler" are one machine. */
export function machineKey(name: string): string {
  return nameKey(name).replace(/^(?:the|an?) /, '');
}

/** What powers each machine of a level: the nearest other of that name before it, or else the first after it. */
export function feedersIn({ rooms }: Pick<LevelPlan, 'rooms'>): Map<MachinePlan, MachinePlan> {
  const machines = rooms.flatMap(({ things }) => things.filter((thing) => thing.kind === 'machine'));
  const feeders = new Map<MachinePlan, MachinePlan>();
  for (const order of [machines, machines.toReversed()]) {
    const passed = new Map<string, MachinePlan>();
    for (const machine of order) {
      const feeder = machine.fedBy && !feeders.has(machine) && passed.get(machineKey(machine.fedBy));
      if (feeder) feeders.set(machine, feeder);
      passed.set(machineKey(machine.name), machine);
    }
  }
  return feeders;
}
