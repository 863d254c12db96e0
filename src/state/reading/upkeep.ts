import { batch, effect } from '@preact/signals';
import { readHouse } from '../../actions/lookup';
import { readParty } from '../../actions/party/party';
import { GM_SEAT, type Seating } from '../../log/seats';
import { countUnconfirmed } from '../../storage/membership';
import { Reader } from '../../storage/reading/reader';
import type { Tables } from '../../storage/schema';
import { campaignsKnown, database } from '../database';
import { campaignId, revision } from '../store';
import { update } from '../update';
import { knownSeating } from '../view';
import { type Cutter, type StartCache, startFailure, storedStartCache, syncStatus } from './start-cache';
import { untilSaved } from './turns';

// Whatever screen is open, this keeps what is remembered of the open campaign in step with the database.

/** It reads as an outsider, so nothing secret is remembered. */
function publicReader(tables: Tables, campaign: string): Reader {
  return new Reader(tables, campaign, 'outsider');
}

async function readSeat(tables: Tables, campaign: string): Promise<[Seating?, typeof syncStatus.value?]> {
  const reader = publicReader(tables, campaign);
  const membership = await reader.readMembership();
  if (!membership?.game) return [];
  const unconfirmed = membership.seat === GM_SEAT ? 0 : await countUnconfirmed(tables, membership);
  return [await reader.seating(), { unconfirmed, heard: membership.heard }];
}

function cutterOf({ id, name, intBonus, dissector }: Cutter): Cutter {
  return { id, name, intBonus, dissector };
}

async function readStartCache(tables: Tables, campaign: string): Promise<StartCache> {
  const reader = publicReader(tables, campaign);
  const [[first, ...rest], { haul }, perched] = await Promise.all([
    readParty(reader),
    readHouse(reader),
    reader.total('perch'),
  ]);
  return { campaign, party: [cutterOf(first), ...rest.map(cutterOf)], haul, perched };
}

/** For a campaign that is about to be opened. */
export async function refreshSeating(campaign: string): Promise<void> {
  const [seating] = await database.read((tables) => readSeat(tables, campaign));
  update(knownSeating(campaign), seating);
}

async function refreshOpen(campaign: string): Promise<void> {
  await campaignsKnown;
  await untilSaved();
  const [[seating, status = {}], startCache] = await database.read((tables) =>
    Promise.all([readSeat(tables, campaign), readStartCache(tables, campaign)]),
  );
  if (campaign !== campaignId.peek()) return;
  batch(() => {
    update(knownSeating(campaign), seating);
    update(syncStatus, status);
    update(storedStartCache, startCache);
    startFailure.value = undefined;
  });
}

effect(() => {
  void revision.value;
  refreshOpen(campaignId.value).catch((error) => {
    storedStartCache.value = undefined;
    startFailure.value = error;
  });
});
