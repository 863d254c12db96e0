import { seatOf } from '../actions/game/seats';
import type { Entry, Standing } from '../log/entry';
import type { Reader } from '../storage/reading/reader';
import type { Clash } from '../storage/schema';

/** The undo that voids an entry, whether it struck that entry or one that it needs. */
async function undoOf(reader: Reader, { entry, struck, markedBy }: Standing): Promise<Entry | undefined> {
  if (struck) return markedBy ? (await reader.entry(markedBy))?.entry : undefined;
  const cause = (await reader.entries(entry.needs)).find((needed) => needed.void);
  return cause && undoOf(reader, cause);
}

/** Of some void entries, those that another seat's undo voided. */
export async function clashesAmong(reader: Reader, voided: readonly Standing[]): Promise<Clash[]> {
  const clashes: Clash[] = [];
  for (const standing of voided) {
    const [seat, undo] = [await seatOf(reader, standing.entry), await undoOf(reader, standing)];
    if (seat && undo && seat !== (await seatOf(reader, undo)))
      clashes.push({ undo: undo.id, voided: standing.entry.id });
  }
  return clashes;
}
