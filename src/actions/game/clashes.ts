import { capitalised, present } from '../../log/text';
import { CONFLICTED } from '../../log/things/things';
import { wordsOf } from '../../log/words/describe';
import { asWritten } from '../../log/words/words';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import type { Clash } from '../../storage/schema';
import { nameSeat } from './game';
import { seatOf } from './seats';

const CONTESTS_SHOWN = 5;

/** Nothing, once the entry has been redone. */
async function undoInWords(reader: Reader, clash: Clash): Promise<string | undefined> {
  const [undo, voided] = await reader.entries([clash.undo, clash.voided]);
  if (!undo || !voided?.void) return undefined;
  const { name } = await nameSeat(reader, (await seatOf(reader, undo.entry)) ?? '');
  return `${capitalised(name)}’s undo took back another seat’s entry: “${wordsOf(voided.entry, asWritten).headline}”.`;
}

/** Where two phones took or edited the same thing, and where one's undo voided another's entry. */
export async function readClashes(reader: Reader): Promise<{ contests: string[]; undos: string[] }> {
  const [hauls, cuts, tables, membership] = await Promise.all([
    reader.list('haul', CONFLICTED, CONTESTS_SHOWN),
    reader.list('cuts', CONFLICTED, CONTESTS_SHOWN),
    reader.list('table', CONFLICTED, CONTESTS_SHOWN),
    reader.readMembership(),
  ]);
  const undos = await Promise.all((membership?.clashes ?? []).map((clash) => undoInWords(reader, clash)));
  return { contests: [...hauls, ...cuts, ...tables].flatMap((thing) => thing.conflicts ?? []), undos: present(undos) };
}

export function dismissClashes(journal: Journal): Promise<void> {
  return journal.amendMembership({ clashes: [] });
}
