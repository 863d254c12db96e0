import { changedFields, type Entry, isEmpty } from '../../log/entry';
import { componentId } from '../../log/folds/dissection';
import type { Major } from '../../log/schemas/dissection';
import type { Journal, WriteOptions } from '../../storage/journal';
import { existing } from '../lookup';
import { leaveBehind } from '../party/salvage';
import { quotesPrep, withComponent } from './dissection';
import { readStatblock } from './statblocks';

/** With `confirmed`, it is the result as the GM's prep gives it, and becomes part of the roll. */
export async function ruleOnMajor(
  journal: Journal,
  cut: Entry<'dissection'>,
  ruling: Major,
  { confirmed = false } = {},
): Promise<void> {
  const { id, data } = cut;
  const findings = await existing(journal, 'findings', id);
  const major = withComponent(ruling, await readStatblock(journal, data.carcass));
  if (findings.major && isEmpty(changedFields<Major>(findings.major, { component: undefined, ...major }))) return;
  const reworded = findings.major?.result === major.result || undefined;
  // Only the GM's own edit outranks a settlement that another phone made first.
  const settles = (findings.awaitsGm && (confirmed || journal.view !== 'gm')) || undefined;
  const isFromPrep = confirmed || (journal.view === 'gm' ? quotesPrep(major) : major.component !== ruling.component);
  const options: WriteOptions = { ...(confirmed ? { of: cut } : { needs: [findings] }), tells: isFromPrep && 'prep' };
  const entry = journal.write('ruling', { dissection: id, who: data.who, major, reworded, settles }, options);
  await leaveBehind(journal, componentId(id), data.who.id, entry);
}
