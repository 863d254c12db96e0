import type { Roll } from '../../rules/dice/dice';
import type { Entry } from '../entry';
import type { Change, Thing } from '../things/things';
import { withholds } from '../things/twins';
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
};

export function descriptionOf({ kind }: Pick<Entry, 'kind'>): Description {
  return Object.hasOwn(KINDS, kind) ? (KINDS[kind] as Description) : FROM_A_LATER_RELEASE;
}

type Unveiling = Entry<'carcass' | 'route' | 'machine' | 'hazard' | 'table'>;

/** It copies a whole carcass, route, machine, key or table out of hiding. */
export function isUnveiling(entry: Entry): entry is Unveiling {
  if (entry.tells !== 'thing') return false;
  // An older release's edit of a known key tells too, but it needs that key as well as the route.
  if (entry.kind === 'hazard') return entry.needs.length === 1;
  return entry.kind === 'table' || ('created' in entry.data && !!entry.data.created);
}

/** Revealing a thing again must not put back what has been played since, unless there was more of it to see. */
function onlyOnce(change: Change, { id, data }: Unveiling): Change {
  const opener = 'opener' in data ? data.opener : undefined;
  const apply: Change['apply'] = (state) => {
    const known = state as Thing | undefined;
    if (!known || withholds(known)) return { ...change.apply(state), ...(opener && { opener }) };
    return { ...known, opener: opener && known.opener, repeats: [...(known.repeats ?? []), id] };
  };
  return { ...change, apply };
}

export function changesOf(entry: Entry): Change[] {
  const changes = descriptionOf(entry).fold(entry);
  const [subject] = changes;
  const makesItGms = subject && (entry.byGm || entry.tells === 'thing') && isShaping(entry);
  if (!makesItGms) return changes;
  return changes.with(0, { ...(isUnveiling(entry) ? onlyOnce(subject, entry) : subject), byGm: true });
}

export function topicOf(entry: Pick<Entry, 'kind'>): Topic {
  return descriptionOf(entry).topic;
}

export function rollsOf(entry: Entry): Roll[] {
  return descriptionOf(entry).rolls(entry);
}

export function isStacked(entry: Entry): boolean {
  return descriptionOf(entry).stacks(entry);
}

/** The fields of the GM's things that characters can change. */
const WITHIN_REACH = ['line', 'dark', 'direction', 'roped', 'on', 'setUp', 'fed', 'away', 'bystanders'];

/** Whether an entry makes its subject or changes what that is, as opposed to playing with it. */
export function isShaping(entry: Entry): boolean {
  if (entry.kind !== 'route' && entry.kind !== 'machine') return descriptionOf(entry).nature !== 'play';
  return 'modifiers' in entry.data || Object.keys(entry.data.set).some((field) => !WITHIN_REACH.includes(field));
}
