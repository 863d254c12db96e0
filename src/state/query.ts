import { useLayoutEffect, useState } from 'preact/hooks';
import type { Viewer } from '../log/gate';
import { Reader } from '../storage/reader';
import { campaignId, database, revision } from './store';
import { viewer } from './view';

export type Query<Result> = (reader: Reader) => Promise<Result>;

export function read<Result>(
  query: Query<Result>,
  as: Viewer = viewer(),
  campaign = campaignId.value,
): Promise<Result> {
  return database.read((tables) => query(new Reader(tables, campaign, as)));
}

/** The open campaign in the current view. Whatever was read under another scope must not be shown. */
export function scope(): string {
  return `${campaignId.value}.${viewer()}`;
}

/** A live read: undefined at first, then the latest answer. A failure goes to the crash screen. */
export function useQuery<Result>(query: Query<Result>, inputs: readonly unknown[] = []): Result | undefined {
  const asked = scope();
  const [answer, setAnswer] = useState<{ asked: string; result?: Result; error?: unknown }>();
  // Before paint, since waiting for a frame would add one to every roll.
  useLayoutEffect(() => {
    let wanted = true;
    read(query).then(
      (result) => wanted && setAnswer({ asked, result }),
      (error) => wanted && setAnswer({ asked, error }),
    );
    return () => {
      wanted = false;
    };
  }, [asked, revision.value, ...inputs]);
  if (answer?.error) throw answer.error;
  return answer?.asked === asked ? answer.result : undefined;
}
