import { type Signal, useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { CODE_VERSION, type Packed } from '../../../exchange/packed';
import { type Share, unpackShare } from '../../../exchange/share';
import { database } from '../../../state/database';
import { type LongTask, type Report, useLongTask } from '../../../state/progress';
import { campaignId } from '../../../state/store';
import { buzz, noteStored } from '../../../state/writing/act';
import { campaignOfGame } from '../../../storage/membership';
import type { Heads } from '../../../storage/schema';
import { type Code, headsOf, unpackCode } from '../../../sync/code';
import { type Arrival, takeCode, withoutOwn } from '../../../sync/take';
import { readyDiscoveries } from './discoveries';
import { openShares } from './open-shares';

/** A phone that has been read since Sync opened. */
export interface Visitor {
  /** The last code that it showed. */
  code: Code;
  heads: Heads;
  /** When that was read. */
  readAt: number;
  /** What its codes did, oldest first. Of those that brought nothing, only the last is kept. */
  arrivals: Arrival[];
}

/** A code from some game other than the open one, with the campaign that this phone keeps it under, if any. */
export interface Stranger {
  code: Code;
  campaign?: string;
}

export interface Inbox {
  task: LongTask;
  /** The one read last comes first. */
  visitors: Signal<Visitor[]>;
  stranger: Signal<Stranger | undefined>;
  receive(packs: readonly Packed[], report: Report): Promise<void>;
}

/** Sorts whatever the camera or a paste brings, and takes in the codes of the open game. */
export function useInbox(): Inbox {
  const task = useLongTask();
  const visitors = useSignal<Visitor[]>([]);
  const stranger = useSignal<Stranger | undefined>(undefined);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const campaign = campaignId.value;

  async function take(code: Code, report: Report): Promise<Arrival> {
    const progress = (done: number, total: number): void => void report('Storing', done, total);
    const arrival = await database.write((tables) => takeCode(tables, campaign, code, Date.now(), progress));
    const known = visitors.value.find((visitor) => visitor.code.author === code.author);
    const arrivals = [...(known?.arrivals ?? []).filter(({ stored }) => stored > 0), arrival];
    visitors.value = [
      { code, heads: headsOf(code), readAt: Date.now(), arrivals },
      ...visitors.value.filter((other) => other !== known),
    ];
    await readyDiscoveries(arrival.added);
    if (arrival.stored > 0) noteStored();
    // Two phones that can see each other go on to swap empty codes, which are no news.
    if (arrival.stored > 0 || !known) buzz('roll');
    return arrival;
  }

  async function sort(code: Code, report: Report): Promise<void> {
    const home = await database.read((tables) => campaignOfGame(tables, code.game.id));
    if (home !== campaign) {
      stranger.value = { code, campaign: home };
      return buzz('roll');
    }
    stranger.value = undefined;
    if ((await take(code, report)).stored === 0) return;
    // The scanner will not finish a refused code twice, and what has just arrived may be what that one assumed.
    for (const other of visitors.value) if (other.arrivals.at(-1)?.belowBase) await take(other.code, report);
  }

  async function open(packs: readonly Packed[], report: Report): Promise<void> {
    const pace = (done: number, total: number): unknown => done > 0 && report('Checking', done, total);
    const [codes, old]: [Code[], Share[]] = [[], []];
    // All are checked before any is taken in, so that a damaged paste changes nothing.
    for (const { version, bytes } of packs) {
      if (version === CODE_VERSION) codes.push(await unpackCode(bytes, pace));
      else old.push(await unpackShare(bytes, pace));
    }
    for (const code of await database.read((tables) => withoutOwn(tables, codes))) await sort(code, report);
    if (old.length > 0) await openShares(old, report);
  }

  function receive(packs: readonly Packed[], report: Report): Promise<void> {
    const opening = queue.current.then(() => open(packs, report));
    queue.current = opening.catch(() => undefined);
    return opening;
  }

  return { task, visitors, stranger, receive };
}
