import { changedFields, type Entry, isEmpty } from '../../log/entry';
import { carcassLabel, componentId } from '../../log/folds/dissection';
import type { Major } from '../../log/schemas/dissection';
import { capitalised } from '../../log/text';
import { definite } from '../../log/words/goods';
import type { Journal, WriteOptions } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing } from '../lookup';
import { leaveBehind } from '../party/salvage';
import { readCutCarcass } from './carcasses';
import { quotesPrep, withComponent } from './dissection';
import { readStatblock } from './statblocks';

/** What a cut's component is called if a ruling does not say: as it was before, or else as the statblock has it. */
export async function readComponentName(reader: Reader, cut: Entry<'dissection'>): Promise<string> {
  const earlier = (await reader.thing('haul', componentId(cut.id)))?.ruledName;
  return earlier ?? (await readStatblock(reader, await readCutCarcass(reader, cut))).component;
}

/** What ruling that no component came free would mean for the one that did, if it has left the cutter's hands. */
export async function readOverruleWarning(reader: Reader, cut: Entry<'dissection'>): Promise<string | undefined> {
  const haul = await reader.thing('haul', componentId(cut.id));
  if (!haul || haul.overruled || haul.held[cut.data.who.id]) return undefined;
  const name = capitalised(definite(haul.name));
  return Object.values(haul.held).some(Boolean)
    ? `${name} has been moved since, and goes from wherever it is now.`
    : `${name} has been traded or used up. What it fetched stays, unless you undo that in the log.`;
}

/** With `confirmed`, it is the result as the GM's prep gives it, and becomes part of the roll. */
export async function ruleOnMajor(
  journal: Journal,
  cut: Entry<'dissection'>,
  ruling: Major,
  { confirmed = false } = {},
): Promise<void> {
  const { id, data } = cut;
  const findings = await existing(journal, 'findings', id);
  const noted = (!confirmed && journal.view !== 'gm') || undefined;
  // A player can note any result, whatever the die, so that must not fetch a name from the statblock.
  const component = await readComponentName(noted ? journal.seenBy('player') : journal, cut);
  const major = withComponent(ruling, { component });
  const stands = findings.awaitsGm && !noted ? undefined : findings.major;
  if (stands && isEmpty(changedFields<Major>(stands, { component: undefined, ...major }))) return;
  const reworded = stands?.result === major.result || undefined;
  // Only the GM's own edit outranks a settlement that another phone made first.
  const settles = (findings.awaitsGm && (confirmed || noted)) || undefined;
  const isFromPrep = confirmed || (!noted && quotesPrep(major));
  const repeatsName = noted && major.component !== ruling.component;
  const needs = [findings, repeatsName ? await journal.thing('haul', componentId(id)) : undefined];
  const options: WriteOptions = { ...(confirmed ? { of: cut } : { needs }), tells: isFromPrep && 'prep' };
  const source = carcassLabel(data.carcass);
  const entry = journal.write(
    'ruling',
    { dissection: id, who: data.who, source, major, reworded, settles, noted },
    options,
  );
  await leaveBehind(journal, componentId(id), data.who.id, entry);
}
