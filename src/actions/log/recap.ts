import type { Standing } from '../../log/entry';
import { eveningsOf } from '../../log/evenings';
import { DEPARTED } from '../../log/folds/party';
import { holdingsAfter } from '../../log/recap/holdings';
import { readLeftOff } from '../../log/recap/left-off';
import { nameInProse } from '../../log/recap/prose';
import { inForce } from '../../log/recap/recap';
import { type Namer, namerFor } from '../../log/words/words';
import type { Reader } from '../../storage/reading/reader';
import { readParty } from '../party/party';
import { readEvening } from './evening';

/** An earlier evening goes by its start. Until one is chosen, that is the one before the latest. */
export type Period = 'latest' | 'campaign' | { start?: number };

interface Stint {
  entries: Standing[];
  /** When it began, if it is one evening. */
  start?: number;
  /** The starts of the evenings to choose from, newest first. */
  starts: number[];
  leftOff: string[];
}

/** The entries that a recap tells, and how things stood at the end of them. */
export async function readStint(reader: Reader, period: Period, nameOf: Namer, now: number): Promise<Stint> {
  const log = await (period === 'latest' ? readEvening(reader, now) : reader.everything());
  const evenings = eveningsOf(log, now);
  const starts = evenings.map(({ start }) => start);
  const chosen = typeof period === 'string' ? 0 : starts.indexOf(period.start ?? Number.NaN);
  const place = chosen < 0 ? Math.min(1, starts.length - 1) : chosen;
  const { entries = [], start } = evenings[place] ?? {};
  const nextStart = starts[place - 1];
  const holdings = nextStart === undefined ? reader : holdingsAfter(inForce(log).filter(({ at }) => at < nextStart));
  const leftOff = await readLeftOff(holdings, inForce(entries), nameOf);
  return period === 'campaign' ? { entries: log, starts, leftOff } : { entries, start, starts, leftOff };
}

/** Those who have since left go by their latest names too, so that nobody changes name halfway through the story. */
export async function readCast(reader: Reader): Promise<Namer> {
  const nameOf = namerFor([...(await reader.list('character', DEPARTED)), ...(await readParty(reader))]);
  return (who) => nameInProse(nameOf(who));
}
