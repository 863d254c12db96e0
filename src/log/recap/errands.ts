import { sum } from '../../rules/arithmetic';
import { possessive } from '../../rules/names';
import type { Data, Entry } from '../entry';
import { endsOf } from '../folds/hauls';
import { streaks } from '../groups';
import { listed, present } from '../text';
import { definite, goodsInWords, moveInWords } from '../words/goods';
import type { Namer } from '../words/words';
import { renamingInProse, runOn, sentence } from './prose';
import { isSameJob, repairsInProse } from './repairs';
import { asLogged, ofKind, type Teller } from './teller';

export function gainInProse({ name, gained }: Data<'item'>, nameOf: Namer, isProduct = false): string {
  const goods = goodsInWords(name, gained?.count ?? 1, !gained?.inSlots);
  return `${gained?.by ? nameOf(gained.by) : 'The party'} ${isProduct ? 'keeps' : 'comes by'} ${goods}`;
}

function isSameMove(before: Entry, next: Entry): boolean {
  if (before.kind !== 'move' || next.kind !== 'move' || next.data.trade || next.data.major) return false;
  if (before.data.also || next.data.also) return false;
  const gist = ({ data }: Entry<'move'>): string => JSON.stringify([data.haul.name, data.pieces, endsOf(data)]);
  return gist(before) === gist(next);
}

export const tellPacks: Teller = (entries, nameOf) =>
  streaks(entries, (before, next) => isSameMove(before, next) || isSameJob(before, next))
    .map(([first, ...repeats]) => {
      if (first.kind === 'move') {
        const total = sum([first, ...ofKind(repeats, 'move')].map(({ data }) => data.total ?? data.slots));
        return moveInWords({ ...first.data, total }, nameOf, 'present');
      }
      if (first.kind === 'repair')
        return repairsInProse([first, ...ofKind(repeats, 'repair')], definite(first.data.target.name), nameOf);
      if (first.kind !== 'item') return asLogged(first, nameOf);
      const { name, set, gained } = first.data;
      return gained ? gainInProse(first.data, nameOf) : renamingInProse(definite(name), set.name ?? name);
    })
    .map(sentence);

export const tellParty: Teller = (entries, nameOf) => {
  const edits = ofKind(entries, 'character').map(({ data }) => data);
  const joining = edits.filter(({ created }) => created).map(nameOf);
  const changes = edits
    .filter(({ created }) => !created)
    .flatMap(({ set: { removed, crushedHand }, ...who }) =>
      present([
        crushedHand !== undefined && `${possessive(nameOf(who))} hand ${crushedHand ? 'is crushed' : 'heals'}`,
        removed !== undefined && `${nameOf(who)} ${removed ? 'leaves' : 'rejoins'} the party`,
      ]),
    );
  return present([
    joining.length > 0 && `${listed(joining)} ${joining.length > 1 ? 'join' : 'joins'} the party`,
    ...changes,
    ...entries.filter(({ kind }) => kind !== 'character').map((entry) => asLogged(entry, nameOf)),
  ]).map(sentence);
};

function rollInProse(entry: Entry, nameOf: Namer): string {
  if (entry.kind === 'table-roll') return `The table “${entry.data.table}” gives: ${runOn(entry.data.text)}`;
  if (entry.kind !== 'roll' || entry.data.calledFor) return asLogged(entry, nameOf);
  const { label, notation, total } = entry.data;
  return `A roll of ${notation}${label && ` for “${label}”`} comes to ${total}`;
}

export const tellDice: Teller = (entries, nameOf) =>
  entries.map((entry) => `${entry.secrecy === 'gm' ? '(GM only) ' : ''}${sentence(rollInProse(entry, nameOf))}`);
