import type { Tables } from '../../storage/schema';
import { database } from '../database';

type Ask = (tables: Tables) => Promise<unknown>;

let round: { asking: Ask[]; answers: Promise<unknown[]> } | undefined;
let saving: Promise<unknown> | undefined;

/** Screens wait for this before they read, so that a tap does not queue behind drawing what it is about to change. */
export function aheadOfScreens<Result>(save: Promise<Result>): Promise<Result> {
  saving = save.catch(() => undefined);
  return save;
}

export async function untilSaved(): Promise<void> {
  await saving;
}

async function answerAll(asking: readonly Ask[]): Promise<unknown[]> {
  await untilSaved();
  round = undefined;
  return database.read((tables) => Promise.all(asking.map((ask) => ask(tables))));
}

/** Reads from one render share a transaction, so they agree with each other and cause one more render, not many. */
export async function readWithOthers<Result>(ask: (tables: Tables) => Promise<Result>): Promise<Result> {
  if (!round) {
    const asking: Ask[] = [];
    round = { asking, answers: answerAll(asking) };
  }
  const { asking, answers } = round;
  const place = asking.push(ask) - 1;
  return (await answers)[place] as Result;
}
