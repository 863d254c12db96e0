import { signal } from '@preact/signals';
import type { Member } from '../../actions/party/party';
import { remembered } from '../../platform/remembered';
import type { House } from '../../rules/house';
import { campaignId } from '../store';

export type Cutter = Pick<Member, 'id' | 'name' | 'intBonus' | 'dissector'>;

/** The few public facts that the first screen is drawn from. No action reads them. */
export interface StartCache {
  campaign: string;
  party: [Cutter, ...Cutter[]];
  haul: House['haul'];
  /** How many are still on a route. */
  perched: number;
}

/** Remembered, so that the first screen need not wait for the database. `upkeep.ts` keeps it true. */
export const storedStartCache = remembered<StartCache>('phone', 'startCache');

/** Why the open campaign could not be read, if it could not. */
export const startFailure = signal<unknown>(undefined);

/** A player's actions that no other phone has shown it holds, and when each seat's numbers were last known right. */
export const syncStatus = signal<{ unconfirmed?: number; heard?: Record<string, number> }>({});

/** Undefined until the open campaign has been read. */
export function startCache(): StartCache | undefined {
  return storedStartCache.value?.campaign === campaignId.value ? storedStartCache.value : undefined;
}
