import { useLayoutEffect, useState } from 'preact/hooks';
import type { Viewer } from '../log/gate';
import { Reader } from '../storage/reader';
import type { Tables } from '../storage/schema';
import { database } from './database';
import { campaignId, revision } from './store';
import { scope, viewer } from './view';

export type Query<Result> = (reader: Reader) => Promise<Result>;

export function read<Result>(
  query: Query<Result>,
  as: Viewer = viewer(),
  campaign = campaignId.value,
): Promise<Result> {
  return database.read((tables) => query(new Reader(tables, campaign, as)));
}

type Ask = (tables: Tables) => Promise<unknown>;

let round: { asking: Ask[]; answers: Promise<unknown[]> } | undefined;

/** Queries from one render share a transaction, so they agree with each other and cause one more render, not many. */
async function readWithOthers<Result>(query: Query<Result>, as: Viewer): Promise<Result> {
  if (!round) {
    const asking: Ask[] = [];
    const answers = Promise.resolve().then(() => {
      round = undefined;
      return database.read((tables) => Promise.all(asking.map((ask) => ask(tables))));
    });
    round = { asking, answers };
  }
  const campaign = campaignId.value;
  const place = round.asking.push((tables) => query(new Reader(tables, campaign, as))) - 1;
  return (await round.answers)[place] as Result;
}

/** A live read: undefined at first, then the latest answer. A failure goes to the crash screen. */
export function useQuery<Result>(
  query: Query<Result>,
  inputs: readonly unknown[] = [],
  as = viewer(),
): Result | undefined {
  const asked = scope();
  const [answer, setAnswer] = useState<{ asked: string; result?: Result; error?: unknown }>();
  // Before paint, since waiting for a frame would add one to every roll.
  useLayoutEffect(() => {
    let wanted = true;
    readWithOthers(query, as).then(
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
