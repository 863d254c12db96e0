import { sidesFor } from '../../log/gate';
import type { ThingRef, ThingType } from '../../log/things/things';
import { type Tables, thingKey } from '../schema';
import type { Clearance } from './clearance';

/** What a `Reader` reads from, and for whom. */
export interface Source {
  tables: Tables;
  campaign: string;
  viewer: Clearance;
}

/** Only notes are ever a phone's own, so other reads are spared that side. */
const NOTE_TYPES: ThingType[] = ['note', 'replacements'];

/** The keys of a thing or an index key on each side that the viewer may see, public first. */
export function keysInView({ campaign, viewer }: Source, ref: ThingRef): string[] {
  const sides = sidesFor(viewer).filter((side) => side !== 'own' || NOTE_TYPES.includes(ref.type));
  return sides.map((side) => thingKey(campaign, side, ref));
}
