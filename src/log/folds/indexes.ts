import type { Shelvers, Shelves, Thing, ThingType } from '../things/things';
import { campaignShelves } from './campaign';
import { climbingShelves } from './climbing';
import { dissectionShelves } from './dissection';
import { machineShelves } from './machines';
import { partyShelves } from './party';
import { prepShelves } from './prep';
import { settlingShelves } from './settling';

const SHELVERS: Shelvers = {
  ...campaignShelves,
  ...partyShelves,
  ...dissectionShelves,
  ...climbingShelves,
  ...machineShelves,
  ...settlingShelves,
  ...prepShelves,
};

export function shelvesOf<Type extends ThingType>(type: Type, thing: Thing<Type> | undefined): Shelves {
  return (thing && SHELVERS[type]?.(thing)) ?? {};
}
