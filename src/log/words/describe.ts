import { clipped } from '../../rules/names';
import { type Entry, handle } from '../entry';
import { campaignWords } from './campaign';
import { climbingWords } from './climbing';
import { dissectionWords } from './dissection';
import { gameWords } from './game';
import { machineWords } from './machines';
import { partyWords } from './party';
import { prepWords } from './prep';
import { settlingWords } from './settling';
import type { Namer, Wordings, Words } from './words';

/** Undos and erasures have no words: they show on the entries that they mark. */
const WORDINGS: Required<Omit<Wordings, 'strike' | 'erase'>> = {
  ...campaignWords,
  ...partyWords,
  ...dissectionWords,
  ...climbingWords,
  ...machineWords,
  ...prepWords,
  ...gameWords,
  ...settlingWords,
};

/** The one wording of an entry, for the log screen, search and exports. */
export function wordsOf(entry: Entry, nameOf: Namer): Required<Words> {
  const words = handle(WORDINGS, entry, nameOf) ?? { headline: 'An entry from a newer Bismuth. Update to read it.' };
  return { outcome: [], working: [], ...words };
}

export function entryAsText(entry: Entry, nameOf: Namer): string {
  const { headline, outcome } = wordsOf(entry, nameOf);
  return [headline, ...outcome].reduce((text, line) => `${text}${/[.!?…]$/.test(text) ? '' : '.'} ${line}`);
}

const MOST_QUOTED = 4;
const QUOTED_LENGTH = 200;

/** The first few headlines, for use within a sentence. */
export function quoted(entries: readonly Entry[], nameOf: Namer): string {
  const named = entries
    .slice(0, MOST_QUOTED)
    .map((entry) => `“${clipped(wordsOf(entry, nameOf).headline, QUOTED_LENGTH)}”`);
  return named.join(', ') + (entries.length > MOST_QUOTED ? ` and ${entries.length - MOST_QUOTED} more` : '');
}
