import { amendmentsOf } from '../../log/amendments';
import { asFarAsItGot } from '../../log/clashes';
import type { Standing } from '../../log/entry';
import { canSeeRow } from '../../log/gate';
import { present } from '../../log/text';
import { type EntryRow, thingKey } from '../schema';
import { current, readThingRows } from '../things/thing-rows';
import type { Source } from './source';

export function standingOf({ entry, mark, void: isVoid, veiled, lost, loss }: EntryRow): Standing {
  const asItReads = loss ? asFarAsItGot(entry, loss) : entry;
  return {
    entry: asItReads,
    written: entry,
    lost,
    loss,
    struck: !!mark?.struck,
    void: !!isVoid,
    veiled,
    markedBy: mark?.by,
  };
}

/** The rows that the viewer may see, each as it reads after any amendment. */
export async function standingsInView(
  { tables, campaign, viewer }: Source,
  found: readonly (EntryRow | undefined)[],
): Promise<Standing[]> {
  const standings = present(found)
    .filter((row) => canSeeRow(viewer, row))
    .map(standingOf);
  const amendable = standings.flatMap((standing) =>
    amendmentsOf(standing.entry).map((amendment) => ({ standing, amendment })),
  );
  if (amendable.length === 0) return standings;
  const keys = amendable.map(({ standing, amendment }) => thingKey(campaign, standing.entry.secrecy, amendment));
  const rows = await readThingRows(tables, keys);
  for (const [index, { standing, amendment }] of amendable.entries()) {
    const state = current(rows[index]);
    if (state) standing.entry = amendment.apply(state as never);
  }
  return standings;
}
