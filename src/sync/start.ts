import { type SeatChoice, startGame } from '../actions/game/game';
import type { Entry, Kind, Standing } from '../log/entry';
import { isListed, isMarker } from '../log/marks';
import { addEntries } from '../storage/bulk';
import { saveCampaign } from '../storage/campaign-list';
import { perform, type Surroundings } from '../storage/journal';
import { AS_GM } from '../storage/reading/clearance';
import { Reader } from '../storage/reading/reader';
import type { Campaign, Tables } from '../storage/schema';

/** Prep always comes into a game. The rest of a solo log is real play, or else practice. */
export type Part = 'prep' | 'play' | 'practice';

const RULES: Kind[] = ['table', 'house', 'major-replaced'];

function isPrep(entry: Entry): boolean {
  if (entry.secrecy === 'gm' || entry.tells === 'thing' || RULES.includes(entry.kind)) return true;
  // A route with no name is made by rolling on it.
  return !!entry.byGm && !(entry.kind === 'route' && entry.data.created && entry.quiet);
}

/** The entries that made a character up, if nobody has given them a name or dealt with them as anyone else. */
function startersIn(log: readonly Standing[]): Set<string> {
  const entries = log.flatMap((standing) => (standing.void ? [] : standing.entry));
  const real = new Set(
    entries.flatMap(({ kind, data, quiet }) => {
      if (kind === 'character' && data.set.name && !(quiet && data.created)) return data.id;
      return kind === 'move' && data.from && typeof data.to !== 'string' ? [data.from.id, data.to.id] : [];
    }),
  );
  const isStarter = ({ kind, data }: Entry): boolean => kind === 'character' && !!data.created && !real.has(data.id);
  return new Set(log.flatMap(({ entry }) => (entry.quiet && isStarter(entry) ? entry.id : [])));
}

/** The part that each entry of a solo log belongs to. No entry needs one from a later part. */
export function partsOf(log: readonly Standing[]): Map<string, Part> {
  const starters = startersIn(log);
  const hasParty = log.some(({ entry }) => entry.kind === 'character' && entry.data.created && !starters.has(entry.id));
  const parts = new Map<string, Part>();
  for (const { entry } of log) {
    const needed = entry.needs.map((id) => parts.get(id));
    const isOwnPart = entry.of || isMarker(entry) || isPrep(entry);
    // With nobody real to have made them, rolls and whatever was set up for them are practice.
    const usual = hasParty || entry.kind === 'note' ? 'play' : 'practice';
    const all = [...needed, starters.has(entry.id) ? 'practice' : isOwnPart ? 'prep' : usual];
    parts.set(entry.id, all.includes('practice') ? 'practice' : all.includes('play') ? 'play' : 'prep');
  }
  return parts;
}

interface Belongings {
  /** How many entries of each part this view lists. */
  counts: Record<Part, number>;
  /** By entry id. */
  parts: Map<string, Part>;
}

/** What a solo campaign could bring to a game, as far as a reader may see. */
export async function readBelongings(reader: Reader): Promise<Belongings> {
  const log = await reader.everything();
  const parts = partsOf(log);
  const counts = { prep: 0, play: 0, practice: 0 };
  for (const { entry } of log) if (isListed(entry)) counts[parts.get(entry.id) ?? 'play']++;
  return { counts, parts };
}

interface Starting {
  solo: Campaign;
  /** What to make of it, if anything has to stay behind. It has the game's name. */
  fresh: Campaign;
  choice: SeatChoice;
  leaving: readonly Part[];
}

/** Makes a game of a solo campaign. If some of it stays behind, the rest is copied, and that campaign is untouched. */
export async function startFrom(
  tables: Tables,
  { solo, fresh, choice, leaving }: Starting,
  surroundings: Surroundings,
): Promise<Campaign> {
  const log = await new Reader(tables, solo.id, AS_GM).everything();
  const parts = partsOf(log);
  const isLeft = ({ entry }: Standing): boolean => leaving.includes(parts.get(entry.id) ?? 'play');
  const isCopied = log.some((standing) => isLeft(standing) && isListed(standing.entry));
  const game = isCopied ? fresh : { ...solo, name: fresh.name };
  await saveCampaign(tables, game);
  if (isCopied)
    await addEntries(
      tables,
      game,
      log.flatMap((standing) => (isLeft(standing) ? [] : standing.written)),
    );
  await perform(tables, game, surroundings, (journal) =>
    startGame(journal, game.name, choice, isCopied ? [solo.id] : []),
  );
  return game;
}
