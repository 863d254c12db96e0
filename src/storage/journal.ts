import { withShortNames } from '../log/clipping';
import {
  byId,
  type Data,
  type Entry,
  FIELD_LIMIT,
  type Kind,
  refuseOverlong,
  type Secrecy,
  type Tells,
} from '../log/entry';
import type { Viewer } from '../log/gate';
import { type IdMaker, idMaker } from '../log/ids';
import { changesOf, descriptionOf, isShaping } from '../log/kinds/all';
import { withPlainNames } from '../log/prize-names';
import { GM_ONLY, Refusal } from '../log/refusal';
import { keeperOf } from '../log/seats';
import { present } from '../log/text';
import type { Identity } from '../log/things/things';
import { type DiceSource, type Resolved, type Rolling, resolve } from '../rules/dice/dice';
import { append } from './append';
import { ensureCampaign } from './campaign-list';
import { ensureMembership, saveMembership } from './membership';
import { AS_GM } from './reading/clearance';
import { Reader } from './reading/reader';
import { type Campaign, type EntryRow, entryKey, LAST, type Membership, type Progress, type Tables } from './schema';
import { storesOf } from './stores';

export interface Surroundings {
  now: () => number;
  randomDigits: () => string;
  /** The table's dice: real ones, if that is how it rolls. */
  dice: DiceSource;
  appDice: DiceSource;
  view: Viewer;
}

export interface WriteOptions {
  /** Entry ids, or things whose origin is needed. */
  needs?: (string | Pick<Identity, 'origin' | 'secretOrigin'> | undefined)[];
  of?: Entry;
  secrecy?: Secrecy;
  quiet?: boolean;
  /** A date other than now. */
  at?: number;
  tells?: Tells;
}

export type Action<Result> = (journal: Journal) => Promise<Result>;

/** What an action works with. It reads secrets in any view, and must put only what the table sees in public entries. */
export class Journal extends Reader {
  private readonly pending: Entry[] = [];
  private hasRolled = false;
  private stored = Promise.resolve();
  private whole?: Entry;
  /** The ids of what has followed from play, such as a run's wear. Nobody chose those changes. */
  private readonly outcomes = new Set<string>();
  /** Dependents read since anything was last stored. An undo is planned from them, and then stored from them. */
  private walked = new Map<string, EntryRow[]>();
  /** The id of the last entry that this action wrote. */
  lastWritten?: string;
  /** It wrote something that is the GM's to write. */
  actedAsGm = false;
  /** The entries that brought some of the GM's prep out of hiding. */
  readonly reveals: Entry[] = [];
  /** Told how far storing has got, when thousands of entries change. */
  onProgress?: Progress;

  constructor(
    tables: Tables,
    public membership: Membership,
    private readonly nextId: IdMaker,
    private readonly surroundings: Surroundings,
  ) {
    super(tables, membership.campaign, AS_GM);
  }

  override async readMembership(): Promise<Membership> {
    return this.membership;
  }

  /** What it writes as the keeper of a route, a round count or the like. A solo campaign is its own seat. */
  get keeper(): string {
    const { seat } = this.membership;
    return seat ? keeperOf(seat) : this.campaign;
  }

  async amendMembership(changes: Partial<Membership>): Promise<void> {
    this.membership = { ...this.membership, ...changes };
    await saveMembership(this.tables, this.membership);
  }

  override get view(): Viewer {
    return this.surroundings.view;
  }

  /** An id for a new thing. One that only the GM may know of must leave no gap among the public ids. */
  newId({ secret = false } = {}): string {
    return this.nextId(secret);
  }

  roll<Outcome>(rolling: Rolling<Outcome>, by: 'table' | 'app' = 'table'): Resolved<Outcome> {
    return resolve(rolling, this.diceOf(by));
  }

  diceOf(by: 'table' | 'app'): DiceSource {
    this.hasRolled = true;
    return by === 'app' ? this.surroundings.appDice : this.surroundings.dice;
  }

  write<K extends Kind>(
    kind: K,
    given: Data<K>,
    { needs = [], of, secrecy, quiet, at, tells = false }: WriteOptions = {},
  ): Entry<K> {
    // A roll's words are put together from stored text, so nobody could shorten them to try again.
    const { nature, writer } = descriptionOf({ kind });
    const isRoll = this.hasRolled && nature === 'play';
    const data = withShortNames(given, isRoll ? FIELD_LIMIT : Infinity);
    refuseOverlong(data);
    const needed = present([of?.id, ...needs]).map((need) =>
      typeof need === 'string' ? need : (secrecy === 'gm' && need.secretOrigin) || need.origin,
    );
    const id = this.nextId(!!secrecy);
    const whole = this.whole ?? of;
    const fields = {
      id,
      at: at ?? this.surroundings.now(),
      kind,
      needs: [...new Set(present([this.whole?.id, ...needed]))],
      of: whole?.id,
      secrecy,
      quiet: this.whole && secrecy ? true : quiet,
      tells: secrecy ? undefined : tells,
      byGm: (this.view === 'gm' && nature === 'setup' && !secrecy && !whole && tells !== 'note') || undefined,
      author: this.membership.author,
      seat: this.membership.seat,
      data,
    };
    // Through JSON, so that what is stored is exactly what a backup or a share would carry.
    const entry = withPlainNames(JSON.parse(JSON.stringify(fields)));
    if (whole && (descriptionOf(whole).nature === 'play' || this.outcomes.has(whole.id))) this.outcomes.add(id);
    this.pending.push(entry);
    this.lastWritten = id;
    if (entry.tells === 'thing') this.reveals.push(entry);
    this.actedAsGm ||= writer === 'gm';
    return entry as Entry<K>;
  }

  /** Makes all that some work writes part of one entry, which undoes it all and stands for its secrets in the log. */
  async asPartOf<Result>(whole: Entry, work: () => Promise<Result>): Promise<Result> {
    this.whole = whole;
    const result = await work();
    this.whole = undefined;
    return result;
  }

  protected override async walk(id: string): Promise<EntryRow[]> {
    const { walked } = this;
    const rows = await super.walk(id);
    walked.set(id, rows);
    return rows;
  }

  private async refuseChangingGmsThings(entries: readonly Entry[]): Promise<void> {
    if (this.view === 'gm') return;
    const chosen = entries.filter((entry) => isShaping(entry) && !this.outcomes.has(entry.id));
    const stored = new Reader(this.tables, this.campaign, AS_GM);
    const subjects = await stored.several(chosen.flatMap((entry) => changesOf(entry).slice(0, 1)));
    const makesSecret = chosen.some(({ kind, secrecy, of }) => secrecy === 'gm' && !of && kind !== 'note');
    if (makesSecret || subjects.some(({ thing }) => thing.byGm || thing.secrecy)) throw new Refusal(GM_ONLY);
  }

  override storePending(): Promise<void> {
    const entries = this.pending.splice(0).sort(byId);
    if (entries.length === 0) return this.stored;
    const { tables, campaign, walked } = this;
    this.walked = new Map();
    // Chained, so that reads made side by side all wait for the same write.
    this.stored = this.stored
      .then(() => this.refuseChangingGmsThings(entries))
      .then(() => append(tables, campaign, entries, this.onProgress, walked));
    return this.stored;
  }
}

/** Runs an action against current state. Within a write transaction, all that it wrote is stored or nothing is. */
export async function perform<Result>(
  tables: Tables,
  campaign: Campaign,
  surroundings: Surroundings,
  action: Action<Result>,
): Promise<Result> {
  const prefix = entryKey(campaign.id, '');
  const [latest, membership] = await Promise.all([
    storesOf(tables)
      .entries.where('key')
      .between(prefix, prefix + LAST)
      .last(),
    ensureMembership(tables, campaign.id, surroundings.randomDigits),
    ensureCampaign(tables, campaign),
  ]);
  const nextId = idMaker(surroundings.now(), latest?.entry.id, surroundings.randomDigits);
  const journal = new Journal(tables, membership, nextId, surroundings);
  const result = await action(journal);
  if (journal.actedAsGm && !(await journal.seating()).mayGm) throw new Refusal('That is done on the GM’s phone.');
  await journal.storePending();
  return result;
}

/** A connection can drop after a commit has landed. Run again, this action finds its own entries and writes no more. */
export function onlyOnce<Result>(action: Action<Result>): Action<Result> {
  let earlier: { id: string; result: Result } | undefined;
  return async (journal) => {
    if (earlier && (await journal.entry(earlier.id))) return earlier.result;
    const result = await action(journal);
    earlier = journal.lastWritten ? { id: journal.lastWritten, result } : undefined;
    return result;
  };
}
