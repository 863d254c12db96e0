import { byId, changedFields, type Data, type Entry, isEmpty, type Standing } from '../log/entry';
import { SOLE } from '../log/folds/campaign';
import { componentId, cutsId } from '../log/folds/dissection';
import { UNFINISHED } from '../log/folds/party';
import { factAskedFor } from '../log/questions';
import { Refusal } from '../log/refusal';
import type { Major } from '../log/schemas/dissection';
import {
  dissect,
  fitSplit,
  type MajorResult,
  type MajorRow,
  majorOutcome,
  minorOptions,
  poolSize,
  type Split,
  STOCK_MAJOR,
  STOCK_MINOR,
} from '../rules/dissection';
import type { Journal } from '../storage/journal';
import type { Reader } from '../storage/reader';
import { existing, namedOf, readHouse, readSlot } from './lookup';
import { editCharacter, enlist, leaveBehind } from './party';
import { isKeptHere } from './rights';
import { readStatblock } from './statblocks';

export type Carcass = Data<'dissection'>['carcass'];

export interface Cut {
  who: string;
  intBonus: number;
  dissector: boolean;
  split: Omit<Split, 'minor'>;
  carcass: Carcass;
}

/** The major table in force, or undefined when the GM has replaced it and this reader cannot see the replacement. */
export async function readMajorRows(reader: Reader, carcass?: Carcass): Promise<readonly MajorRow[] | undefined> {
  const [statblock, prepared] = await Promise.all([
    carcass && readStatblock(reader, carcass),
    carcass?.id ? reader.thing('carcass', carcass.id) : undefined,
  ]);
  if (statblock?.rows) return statblock.rows;
  // Its type may have a table on the phone that keeps it, and nothing here may tell whether it has.
  if (prepared && (prepared.ownTable || (prepared.keeper && !(await isKeptHere(reader, prepared.keeper)))))
    return undefined;
  const replaced = Object.values((await reader.thing('majorReplaced', SOLE))?.by ?? {}).includes(true);
  return replaced ? (await readSlot(reader, 'major'))?.rows : STOCK_MAJOR;
}

export async function readEarlierCutter(reader: Reader, carcass: Carcass): Promise<string | undefined> {
  const id = cutsId(carcass);
  return id && (await reader.thing('cuts', id))?.by;
}

async function withComponent(journal: Journal, carcass: Carcass, major: Major): Promise<Major> {
  if (major.result !== 'component' || major.component) return major;
  return { ...major, component: (await readStatblock(journal, carcass)).component || undefined };
}

export async function rollDissection(journal: Journal, cut: Cut): Promise<Entry<'dissection'>> {
  const { intBonus, dissector: skilled } = cut;
  const prepared = cut.carcass.id ? await existing(journal, 'carcass', cut.carcass.id) : undefined;
  if (prepared?.secrecy) throw new Refusal('Reveal this carcass before anyone cuts it.');
  const carcass: Carcass = prepared
    ? { ...namedOf(prepared), type: prepared.type }
    : { name: cut.carcass.name.trim(), type: cut.carcass.type.trim() };
  const who = await enlist(journal, cut.who);
  const [house, minorTable, majorRows, earlier] = await Promise.all([
    readHouse(journal),
    readSlot(journal, 'minor'),
    readMajorRows(journal, carcass),
    readEarlierCutter(journal, carcass),
  ]);
  if (who.intBonus !== intBonus || who.dissector !== skilled) {
    await editCharacter(journal, who.id, { intBonus, dissector: skilled }, { quiet: true });
  }
  const split = fitSplit(cut.split, poolSize(intBonus, skilled));
  const { outcome, rolls } = journal.roll(dissect(split, house));
  const { slots, row, best } = outcome;
  const options = row === null ? [] : minorOptions(minorTable?.rows ?? STOCK_MINOR, row);
  const major =
    best !== null && majorRows ? await withComponent(journal, carcass, majorOutcome(majorRows, best)) : null;
  return journal.write(
    'dissection',
    {
      who: namedOf(who),
      carcass,
      room: prepared?.room,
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
    { needs: [who, prepared] },
  );
}

export async function readDissection(reader: Reader, id: string): Promise<Standing<'dissection'> | undefined> {
  const found = await reader.entry(id);
  return found?.entry.kind === 'dissection' ? (found as Standing<'dissection'>) : undefined;
}

/** Dissections with a pick, a question or the GM's word outstanding, newest first. */
export async function readUnfinished(reader: Reader, limit: number): Promise<string[]> {
  const open = await Promise.all([
    reader.shelf('haul', UNFINISHED, limit),
    reader.shelf('findings', UNFINISHED, limit),
  ]);
  const ids = open
    .flat()
    .sort(byId)
    .map(({ id }) => id);
  return [...new Set(ids)].reverse().slice(0, limit);
}

export async function recordAnswer(journal: Journal, answer: Data<'answer'>): Promise<void> {
  const findings = await existing(journal, 'findings', answer.dissection);
  const isRepeat = findings.answers.some(
    (given) => given.question === answer.question && given.answer === answer.answer,
  );
  if (isRepeat) throw new Refusal('That has been answered already.');
  if (findings.answers.length >= findings.questions) throw new Refusal('Every question has had its answer.');
  journal.write('answer', answer, { needs: [findings] });
}

/** Spends a question on one fact of the carcass's statblock. Returns false, spending nothing, if it has no such fact. */
export async function revealFact(
  journal: Journal,
  { id, data }: Entry<'dissection'>,
  question: string,
): Promise<boolean> {
  const fact = factAskedFor((await readStatblock(journal, data.carcass)).facts, question);
  if (!fact) return false;
  await recordAnswer(journal, {
    dissection: id,
    type: data.carcass.type,
    question: fact.label,
    answer: fact.value,
    prepared: true,
  });
  return true;
}

export async function ruleOnMajor(
  journal: Journal,
  { id, data }: Entry<'dissection'>,
  ruling: { result: MajorResult; text: string; component?: string },
): Promise<void> {
  const findings = await existing(journal, 'findings', id);
  const major = await withComponent(journal, data.carcass, ruling);
  if (findings.major && isEmpty(changedFields<Major>(findings.major, { component: undefined, ...major }))) return;
  const reworded = findings.major?.result === major.result || undefined;
  const entry = journal.write('ruling', { dissection: id, who: data.who, major, reworded }, { needs: [findings] });
  await leaveBehind(journal, componentId(id), data.who.id, entry);
}
