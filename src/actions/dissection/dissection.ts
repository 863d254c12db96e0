import { byId, type Entry, type Standing } from '../../log/entry';
import { cutsId } from '../../log/folds/dissection';
import { UNFINISHED } from '../../log/folds/party';
import { Refusal } from '../../log/refusal';
import type { Major, StatblockFields } from '../../log/schemas/dissection';
import { GM_SEAT } from '../../log/seats';
import {
  dissect,
  fitSplit,
  MAJOR_WORDS,
  majorOutcome,
  minorOptions,
  poolSize,
  type Split,
  STOCK_MINOR,
} from '../../rules/dissection/dissection';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing, namedOf, readHouse, readSlot } from '../lookup';
import { editCharacter, enlist } from '../party/party';
import { type Carcass, type CutSecrets, readCutSecrets } from './secrets';

interface Cut {
  who: string;
  intBonus: number;
  dissector: boolean;
  split: Omit<Split, 'minor'>;
  carcass: Carcass;
}

/** Nobody, while a group still has a carcass that is uncut. */
export async function readEarlierCutter(reader: Reader, carcass: Carcass): Promise<string | undefined> {
  const id = cutsId(carcass);
  const cuts = id ? await reader.thing('cuts', id) : undefined;
  const group = cuts && carcass.id ? await reader.thing('carcass', carcass.id) : undefined;
  return cuts && cuts.times >= (group?.count ?? 1) ? cuts.by : undefined;
}

export function withComponent(major: Major, statblock: Pick<StatblockFields, 'component'> | undefined): Major {
  return major.result !== 'component' || major.component
    ? major
    : { ...major, component: statblock?.component || undefined };
}

export function quotesPrep({ result, text, component }: Major): boolean {
  return !!component || text !== MAJOR_WORDS[result];
}

/** What the best die means, or null without the table. The same at once, under seal, and later on the GM's phone. */
export function majorFor(best: number | null, { rows, statblock }: Omit<CutSecrets, 'sealed'>): Major | null {
  return best !== null && rows ? withComponent(majorOutcome(rows, best), statblock) : null;
}

export async function rollDissection(journal: Journal, cut: Cut): Promise<Entry<'dissection'>> {
  const { intBonus, dissector: skilled } = cut;
  const prepared = cut.carcass.id ? await existing(journal, 'carcass', cut.carcass.id) : undefined;
  if (prepared?.secrecy) throw new Refusal('Reveal this carcass before anyone cuts it.');
  const carcass: Carcass = prepared
    ? { ...namedOf(prepared), type: prepared.type }
    : { name: cut.carcass.name.trim(), type: cut.carcass.type.trim() };
  const [who, house, minorTable, secrets, earlier] = await Promise.all([
    enlist(journal, cut.who),
    readHouse(journal),
    readSlot(journal, 'minor'),
    readCutSecrets(journal, carcass),
    readEarlierCutter(journal, carcass),
  ]);
  if (who.intBonus !== intBonus || who.dissector !== skilled) {
    await editCharacter(journal, who.id, { intBonus, dissector: skilled }, { quiet: true });
  }
  const split = fitSplit(cut.split, poolSize(intBonus, skilled));
  const { outcome, rolls } = journal.roll(dissect(split, house));
  const { slots, row, best } = outcome;
  const options = row === null ? [] : minorOptions(minorTable?.rows ?? STOCK_MINOR, row);
  const major = majorFor(best, secrets);
  return journal.write(
    'dissection',
    {
      who: namedOf(who),
      carcass,
      room: prepared?.room,
      group: prepared?.count,
      again: !!earlier,
      intBonus,
      skilled,
      split,
      house,
      rolls,
      slots,
      row,
      options,
      best,
      major,
    },
    { needs: [who, prepared], tells: !!major && (secrets.sealed || quotesPrep(major)) && 'prep' },
  );
}

export async function readDissection(reader: Reader, id: string): Promise<Standing<'dissection'> | undefined> {
  const found = await reader.entry(id);
  return found?.entry.kind === 'dissection' ? (found as Standing<'dissection'>) : undefined;
}

/** Dissections with a pick, a question or the GM's word outstanding, newest first. */
export async function readUnfinished(reader: Reader, limit: number): Promise<string[]> {
  const open = await Promise.all([reader.list('haul', UNFINISHED, limit), reader.list('findings', UNFINISHED, limit)]);
  const ids = open
    .flat()
    .sort(byId)
    .map(({ id }) => id);
  return [...new Set(ids)].reverse().slice(0, limit);
}

/** The newest of some dissections that a phone should open on: in a player's seat, only that character's own. */
export async function readResumable(reader: Reader, ids: readonly string[]): Promise<string | undefined> {
  const { seat } = await reader.seating();
  if (!seat || seat === GM_SEAT) return ids[0];
  const cuts = await reader.entries(ids);
  return cuts.find(({ entry }) => entry.kind === 'dissection' && entry.data.who.id === seat)?.entry.id;
}
