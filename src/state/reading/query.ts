import { effect } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { AS_GM, type Clearance } from '../../storage/reading/clearance';
import { Reader } from '../../storage/reading/reader';
import { database } from '../database';
import { campaignId, revision } from '../store';
import { isGm, scope } from '../view';
import { readWithOthers } from './turns';

type Query<Result> = (reader: Reader) => Promise<Result>;

/** A query may ask for a narrower view than this, but has no way to name a wider one. */
function clearance(): Clearance {
  return isGm() ? AS_GM : 'player';
}

export function read<Result>(query: Query<Result>, as = clearance()): Promise<Result> {
  const campaign = campaignId.value;
  return database.read((tables) => query(new Reader(tables, campaign, as)));
}

/** A live read: undefined at first, then the latest answer. A failure goes to the crash screen. */
export function useQuery<Result>(
  query: Query<Result>,
  inputs: readonly unknown[] = [],
  as = clearance(),
): Result | undefined {
  const asked = scope(as);
  const [answer, setAnswer] = useState<{ asked: string; result?: Result; error?: unknown }>();
  const latest = useRef(query);
  latest.current = query;
  // Before paint, since waiting for a frame would add one to every roll.
  useLayoutEffect(() => {
    const campaign = campaignId.value;
    // A change draws the component again only once there is a new answer.
    return effect(() => {
      void revision.value;
      let wanted = true;
      readWithOthers(async (tables) => (wanted ? latest.current(new Reader(tables, campaign, as)) : undefined)).then(
        (result) => wanted && setAnswer({ asked, result }),
        (error) => wanted && setAnswer({ asked, error }),
      );
      return () => {
        wanted = false;
      };
    });
  }, [asked, ...inputs]);
  if (answer?.error) throw answer.error;
  return answer?.asked === asked ? answer.result : undefined;
}
