import { sum } from '../rules/arithmetic';
import { formatFeet } from '../rules/climbing';
import type { Entry, Kind, Standing } from './entry';
import { carcassLabel } from './folds/dissection';
import { isListed } from './marks';
import { plural, present } from './text';
import { entryAsText } from './words/describe';
import { majorInWords } from './words/dissection';
import { mishapLines } from './words/machines';
import type { Namer } from './words/words';

export interface Recap {
  summary: string;
  sections: { title: string; lines: string[] }[];
}

type Picker = <K extends Kind>(...kinds: K[]) => Entry<K>[];

function hauls(pick: Picker, nameOf: Namer): string[] {
  const picks = new Map(
    pick('move')
      .toReversed()
      .map(({ data }) => [data.haul.id, data.haul.name]),
  );
  const rulings = new Map(pick('ruling').map(({ data }) => [data.dissection, data.major]));
  return pick('dissection').map(({ id, data }) => {
    const major = rulings.get(id) ?? data.major;
    const goods =
      data.slots > 0 ? `: ${plural(data.slots, 'slot')} of ${picks.get(id) ?? data.options.join(' or ')}` : '';
    return `${nameOf(data.who)} dissected ${carcassLabel(data.carcass)}${goods}.${major ? ` ${majorInWords(major)}.` : ''}`;
  });
}

function runTallies(runs: readonly Entry<'run'>[]): string[] {
  const tallies = new Map<string, { name: string; runs: number; good: number; symptoms: string }>();
  for (const { machine, result, symptoms, mishap } of runs.map(({ data }) => data)) {
    const { runs: before = 0, good = 0 } = tallies.get(machine.id) ?? {};
    const state = mishap?.destroyed ? 'It did not survive.' : `After the last: ${symptoms}`;
    tallies.set(machine.id, {
      name: machine.name,
      runs: before + 1,
      good: good + Number(result === 'good'),
      symptoms: state,
    });
  }
  return [...tallies.values()].map(
    (tally) => `${tally.name}: ${plural(tally.runs, 'run')}, ${tally.good} good. ${tally.symptoms}`,
  );
}

/** What happened, sorted for a play report. Undone entries are left out. */
export function recapOf(standings: readonly Standing[], nameOf: Namer): Recap {
  const entries = standings.filter(({ entry, void: undone }) => !undone && isListed(entry)).map(({ entry }) => entry);
  const pick: Picker = (...kinds) => entries.filter(({ kind }) => (kinds as Kind[]).includes(kind)) as never;
  const told = (chosen: readonly Entry[]): string[] =>
    chosen.map((entry) => `${entry.secrecy === 'gm' ? '(GM only) ' : ''}${entryAsText(entry, nameOf)}`);

  const falls = pick('attempt').filter(({ data }) => data.fall > 0);
  const catastrophes = pick('run', 'catastrophe').flatMap(({ data: { machine, mishap } }) =>
    mishap ? `${machine.name}: ${mishapLines(mishap).join(' ')}` : [],
  );
  const cuts = pick('dissection');
  const counts = present([
    cuts.length &&
      `${plural(cuts.length, 'dissection')} for ${plural(sum(cuts.map(({ data }) => data.slots)), 'slot')}`,
    pick('attempt').length && plural(pick('attempt').length, 'climbing check'),
    falls.length && `${plural(falls.length, 'fall')} of ${formatFeet(sum(falls.map(({ data }) => data.fall)))} in all`,
    pick('run').length && plural(pick('run').length, 'machine run'),
    catastrophes.length && plural(catastrophes.length, 'catastrophe'),
  ]);
  const sections = Object.entries({
    Hauls: hauls(pick, nameOf),
    Trades: told(pick('move').filter(({ data }) => data.to === 'traded')),
    Discoveries: told(pick('answer')),
    'Climbs and falls': told(pick('attempt', 'shift')),
    Machines: [
      ...told(pick('machine').filter(({ data }) => data.created)),
      ...runTallies(pick('run')),
      ...told(pick('repair')),
    ],
    Catastrophes: catastrophes,
    Notes: told(pick('note')),
  }).flatMap(([title, lines]) => (lines.length > 0 ? { title, lines } : []));
  return { summary: counts.length > 0 ? `${counts.join(', ')}.` : 'No dissections, climbs or runs.', sections };
}
