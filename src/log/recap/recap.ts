import { positionOf } from '../amendments';
import { dayInWords } from '../dates';
import { byId, type Entry, type Standing } from '../entry';
import { eveningsOf } from '../evenings';
import { topicOf } from '../kinds/all';
import { isListed } from '../marks';
import type { Namer } from '../words/words';
import { tellClimb } from './climbs';
import { tellCut } from './cuts';
import { tellDice, tellPacks, tellParty } from './errands';
import { mistakesIn, tellFinds, tellMachine } from './machines';
import { type Scene, type Setting, scenesOf } from './scenes';
import type { Teller } from './teller';
import { totalsOf } from './totals';

export interface Passage {
  text: string;
  /** A heading begins an evening, and a note is someone's own words. */
  form: 'heading' | 'prose' | 'note';
}

export interface Recap {
  totals: string;
  story: Passage[];
  leftOff: string[];
}

const TELLERS: Record<Setting, Teller> = {
  cut: tellCut,
  climb: tellClimb,
  find: tellFinds,
  machine: tellMachine,
  packs: tellPacks,
  party: tellParty,
  dice: tellDice,
  note: () => [],
};

function passagesOf({ setting, entries, notes }: Scene, nameOf: Namer, told: Set<string>): Passage[] {
  const passages: Passage[] = [
    { form: 'prose', text: TELLERS[setting](entries, nameOf, told).join(' ') },
    ...notes.map(
      ({ secrecy, data }): Passage => ({ form: 'note', text: `${secrecy === 'gm' ? '(GM only) ' : ''}${data.text}` }),
    ),
  ];
  return passages.filter(({ text }) => text !== '');
}

/** Oldest first, without what was undone. */
export function inForce(standings: readonly Standing[]): Entry[] {
  return standings
    .flatMap(({ entry, void: undone }) => (undone ? [] : { id: positionOf(entry), entry }))
    .sort(byId)
    .map(({ entry }) => entry);
}

interface RecapOptions {
  /** Tells tray and table rolls too. */
  withDice?: boolean;
  leftOff?: string[];
  /** Tells entries that a wrong clock has put in the future. */
  now?: number;
}

/** What happened, as a story to post. */
export function recapOf(
  standings: readonly Standing[],
  nameOf: Namer,
  { withDice, leftOff = [], now = Infinity }: RecapOptions = {},
): Recap {
  const all = inForce(standings).filter(isListed);
  const mistakes = mistakesIn(all);
  const isTold = (entry: Entry): boolean =>
    isListed(entry) &&
    (withDice || topicOf(entry) !== 'Dice') &&
    !(entry.kind === 'machine' && mistakes.has(entry.data.id));
  const evenings = eveningsOf(standings, now)
    .reverse()
    .map(({ start, entries }) => {
      const [scenes, told] = [scenesOf(inForce(entries).filter(isTold)), new Set<string>()];
      return { start, passages: scenes.flatMap((scene) => passagesOf(scene, nameOf, told)) };
    })
    .filter(({ passages }) => passages.length > 0);
  const story = evenings.flatMap(({ start, passages }): Passage[] =>
    evenings.length > 1 ? [{ form: 'heading', text: dayInWords(start) }, ...passages] : passages,
  );
  return { totals: totalsOf(all), story, leftOff };
}
