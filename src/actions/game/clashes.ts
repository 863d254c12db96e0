import type { Entry, Standing } from '../../log/entry';
import { carcassLabel, cutsId } from '../../log/folds/dissection';
import { Refusal } from '../../log/refusal';
import { present } from '../../log/text';
import { actorOf, firstInWords, lostInWords } from '../../log/words/clashes';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { nameSeat } from './game';
import { seatOf } from './seats';

/** The list looks no further back, so that it stays quick in a long game. The log still marks older ones. */
const MOST_READ = 100;
const MOST_FALLEN = 40;

export interface Clash {
  /** Of the action that lost. */
  id: string;
  /** Who was first, in a sentence. */
  first: string;
  /** What went because of that. */
  lost: string;
  /** It is a second cut, and there may have been two carcasses. */
  isCut: boolean;
}

async function nameOf(reader: Reader, entry: Entry): Promise<string> {
  return actorOf(entry) ?? (await nameSeat(reader, (await seatOf(reader, entry)) ?? '')).name;
}

async function clashOf(reader: Reader, { entry, loss }: Standing): Promise<Clash | undefined> {
  const winner = loss && (await reader.entry(loss.to))?.entry;
  if (!loss || !winner) return undefined;
  const [undone, dependents] = await Promise.all([
    reader.entries(winner.kind === 'strike' ? [winner.data.entry] : []),
    reader.dependents(entry, MOST_FALLEN),
  ]);
  const fallen = dependents.flatMap((other) => (other.void && !other.struck ? other.entry : []));
  return {
    id: entry.id,
    first: firstInWords(
      await nameOf(reader, winner),
      winner,
      loss,
      undone.map((standing) => standing.entry),
    ),
    lost: lostInWords(await nameOf(reader, entry), entry, loss, fallen),
    isCut: entry.kind === 'dissection' && loss.shorts.length > 0,
  };
}

/** The clash that an entry lost, or that one which it needs did. */
export async function readClashBehind(reader: Reader, standing: Standing): Promise<Clash | undefined> {
  if (standing.loss) return clashOf(reader, standing);
  const cause = (await reader.entries(standing.entry.needs)).find(({ lost }) => lost);
  return cause && readClashBehind(reader, cause);
}

/** Those that nobody has accepted, newest first. `news` have just arrived, and are listed even so. */
export async function readClashes(reader: Reader, news: readonly string[] = [], most = MOST_READ): Promise<Clash[]> {
  const losers = await reader.losers('', MOST_READ);
  const ids = losers.map(({ entry }) => entry.id);
  const acceptances = await reader.things('acceptance', ids);
  const open = losers.filter(({ entry }, place) => !acceptances[place] || news.includes(entry.id));
  return present(await Promise.all(open.slice(0, most).map((standing) => clashOf(reader, standing))));
}

export async function acceptClash(journal: Journal, id: string): Promise<void> {
  journal.write('clash', { entry: id }, { quiet: true, secrecy: (await journal.entry(id))?.entry.secrecy });
}

/** Makes the later of two cuts stand, with all that needs it. */
export async function allowBothCuts(journal: Journal, id: string): Promise<Entry> {
  const { entry, lost } = (await journal.entry(id)) ?? {};
  const cuts = entry?.kind === 'dissection' && lost && cutsId(entry.data.carcass);
  if (!cuts) throw new Refusal('That clash has been settled.');
  const needs = [entry.data.carcass.id && (await journal.thing('carcass', entry.data.carcass.id))];
  // It repeats the carcass's name, so it must go if that is hidden again.
  return journal.write('clash', { entry: id, cuts: { id: cuts, name: carcassLabel(entry.data.carcass) } }, { needs });
}
