import type { Indexers, IndexKeys, Thing, ThingType } from '../things/things';
import { campaignIndexers } from './campaign';
import { climbingIndexers } from './climbing';
import { dissectionIndexers } from './dissection';
import { machineIndexers } from './machines';
import { partyIndexers } from './party';
import { prepIndexers } from './prep';
import { settlingIndexers } from './settling';

const INDEXERS: Indexers = {
  ...campaignIndexers,
  ...partyIndexers,
  ...dissectionIndexers,
  ...climbingIndexers,
  ...machineIndexers,
  ...settlingIndexers,
  ...prepIndexers,
};

export function indexKeysOf<Type extends ThingType>(type: Type, thing: Thing<Type> | undefined): IndexKeys {
  return (thing && INDEXERS[type]?.(thing)) ?? {};
}
