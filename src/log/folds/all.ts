import { type ByKind, type Entry, handle } from '../entry';
import type { Change, Shelvers, Shelves, Thing, ThingType } from '../things';
import { campaignFolds, campaignShelves } from './campaign';
import { climbingFolds, climbingShelves } from './climbing';
import { dissectionFolds, dissectionShelves } from './dissection';
import { machineFolds, machineShelves } from './machines';
import { partyFolds, partyShelves } from './party';

const FOLDS: ByKind<Change[]> = {
  ...campaignFolds,
  ...partyFolds,
  ...dissectionFolds,
  ...climbingFolds,
  ...machineFolds,
};

const SHELVERS: Shelvers = {
  ...campaignShelves,
  ...partyShelves,
  ...dissectionShelves,
  ...climbingShelves,
  ...machineShelves,
};

/** At most one change for each thing. */
export function changesOf(entry: Entry): Change[] {
  return handle(FOLDS, entry) ?? [];
}

export function shelvesOf<Type extends ThingType>(type: Type, thing: Thing<Type> | undefined): Shelves {
  return (thing && SHELVERS[type]?.(thing)) ?? {};
}
