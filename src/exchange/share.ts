import * as v from 'valibot';
import { byId, type Entry } from '../log/entry';
import { campaignLabel, checkEntries, openArchive, type Pace } from './archive';
import { type Bytes, gunzip } from './packed';

const shareSchema = v.object({
  from: campaignLabel,
  entries: v.array(v.unknown()),
});

/** Some of a campaign's public entries, as 1.0 shared them. */
export interface Share {
  /** The sender's campaign. */
  from: { id: string; name: string };
  entries: Entry[];
}

export async function unpackShare(bytes: Bytes, pace?: Pace): Promise<Share> {
  const { from, entries } = openArchive(await gunzip(bytes, 'share'), 'share', shareSchema);
  return { from, entries: await checkEntries(entries, 'share', pace) };
}

export function isRule({ kind }: Entry): boolean {
  return kind === 'house' || kind === 'table';
}

/** A share's entries without its house rules and tables, for a receiver who declines them. */
export function withoutRules(entries: readonly Entry[]): Entry[] {
  const declined = new Set(entries.filter(isRule).map(({ id }) => id));
  for (const { id, needs } of entries.toSorted(byId))
    if (needs.some((needed) => declined.has(needed))) declined.add(id);
  return entries.filter(({ id }) => !declined.has(id));
}
