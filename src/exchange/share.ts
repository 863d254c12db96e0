import * as v from 'valibot';
import type { Entry } from '../log/entry';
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
