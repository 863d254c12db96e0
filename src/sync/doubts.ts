import { type Code, RELEASE } from './code';

// Reasons why two phones that hold the same entries may still not tell one story.

const MINUTE = 60_000;
/** No code is read before it is made. */
const MOST_AHEAD = 15 * MINUTE;
/** One that came through a chat may be a few hours old. */
const MOST_BEHIND = 180 * MINUTE;

/** Which phone has to update, if either. */
export function whoIsOutdated({ release = '1.3' }: Code): 'they' | 'we' | undefined {
  const order = release.localeCompare(RELEASE, 'en', { numeric: true });
  return order === 0 ? undefined : order < 0 ? 'they' : 'we';
}

/** The date on a code, if that is too far from the time at which it was read. */
export function oddDateOf({ at, author, entries }: Code, readAt: number): number | undefined {
  const made = at ?? entries.findLast((entry) => entry.author === author)?.at ?? readAt;
  return made > readAt + MOST_AHEAD || (at !== undefined && at < readAt - MOST_BEHIND) ? made : undefined;
}
