import type { Roll } from '../../rules/dice/dice';
import type { Entry } from '../entry';
import type { Change } from '../things/things';
import { campaignKinds } from './campaign';
import { climbingKinds } from './climbing';
import { type Description, type Descriptions, never, none, type Topic } from './description';
import { dissectionKinds } from './dissection';
import { gameKinds } from './game';
import { machineKinds } from './machines';
import { partyKinds } from './party';
import { prepKinds } from './prep';
import { settlingKinds } from './settling';

const KINDS: Descriptions = {
  ...campaignKinds,
  ...partyKinds,
  ...dissectionKinds,
  ...climbingKinds,
  ...machineKinds,
  ...settlingKinds,
  ...prepKinds,
  ...gameKinds,
};

const FROM_A_LATER_RELEASE: Description = {
  topic: 'Other',
  nature: 'play',
  writer: 'anyone',
  fold: none,
  rolls: none,
  stacks: never,
  reveals: never,
};

export function descriptionOf({ kind }: Pick<Entry, 'kind'>): Description {
  return Object.hasOwn(KINDS, kind) ? (KINDS[kind] as Description) : FROM_A_LATER_RELEASE;
}

export function changesOf(entry: Entry): Change[] {
  return descriptionOf(entry).fold(entry);
}

export function topicOf(entry: Entry): Topic {
  return descriptionOf(entry).topic;
}

export function rollsOf(entry: Entry): Roll[] {
  return descriptionOf(entry).rolls(entry);
}

export function isStacked(entry: Entry): boolean {
  return descriptionOf(entry).stacks(entry);
}

export function isReveal(entry: Entry): boolean {
  return !entry.secrecy && descriptionOf(entry).reveals(entry);
}

/** Whether players lose sight of an entry once it is undone. The GM's own symptoms count, though they reveal no thing. */
export function tellsPrep(entry: Entry): boolean {
  return isReveal(entry) || (!entry.secrecy && 'ownSymptoms' in entry.data);
}

/** Whether an entry that is written in GM view is the GM's alone to undo. Secret ones are, since nobody else sees them. */
export function isGmBusiness(entry: Entry): boolean {
  return !entry.secrecy && !entry.of && (descriptionOf(entry).nature === 'setup' || isReveal(entry));
}

/** Whether an entry brings a carcass, route, key, machine or table out of hiding, as opposed to quoting from one. */
export function isDiscovery(entry: Entry): boolean {
  return isReveal(entry) && descriptionOf(entry).nature === 'setup' && entry.kind !== 'ruling';
}
