import { midSentence } from '../../rules/names';
import { byId, type Entry, type Loss } from '../entry';
import { capitalised, listed, plural, present } from '../text';
import { quoted } from './describe';
import { definite, goodsInWords } from './goods';
import { asWritten } from './words';

/** Whom an entry was played for, which need not be the seat that wrote it. */
export function actorOf({ kind, data }: Entry): string | undefined {
  if (kind === 'dissection' || kind === 'repair') return data.who.name;
  return kind === 'move' && !data.from && typeof data.to !== 'string' ? data.to.name : undefined;
}

/** `undone` is what the winner undid, if it is an undo. */
export function firstInWords(
  name: string,
  { kind }: Entry,
  { shorts: [short] }: Loss,
  undone: readonly Entry[],
): string {
  const winner = capitalised(name);
  if (!short) return `${winner} was first to act, and undid ${quoted(undone, asWritten) || 'what this needed'}.`;
  if (kind === 'dissection') return `${winner} cut ${midSentence(short.name)} first.`;
  if (kind === 'table') return `${winner} edited ${short.name} first.`;
  if (kind === 'ruling') return `${winner} had first ruled that no component came free.`;
  return `${winner} got to ${definite(short.name)} first.`;
}

/** What an entry had brought about. */
function gainsOf(entry: Entry): string[] {
  const { kind, data } = entry;
  if (kind === 'item' && data.gained) return [goodsInWords(data.name, data.gained.count, !data.gained.inSlots)];
  if (kind === 'repair') return [`the repair of ${definite(data.target.name)}`];
  return kind === 'dissection' && data.slots > 0
    ? [`${plural(data.slots, 'slot')} of ${data.options.join(' or ')}`]
    : [];
}

/** `fallen` are the entries that went with the loser. */
export function lostInWords(name: string, loser: Entry, { inPart, shorts }: Loss, fallen: readonly Entry[]): string {
  const who = capitalised(name);
  if (inPart) {
    const missing = present(
      shorts.map(({ name, missing, pieces }) => missing && goodsInWords(name, missing, !!pieces)),
    );
    return missing.length > 0 ? `${who} goes without ${listed(missing)}.` : `So that is what ${name} has.`;
  }
  const major = [loser, ...fallen.toSorted(byId)]
    .map(({ kind, data }) => (kind === 'dissection' || kind === 'ruling' ? data.major : null))
    .findLast(Boolean);
  const component = major?.result === 'component' && definite(major.component ?? 'major component');
  const gains = present([...gainsOf(loser), component, ...fallen.flatMap(gainsOf)]);
  const sentences = [
    loser.kind === 'dissection' ? `${who}’s cut is void.` : `This is void: ${quoted([loser], asWritten)}.`,
    gains.length > 0 && `${who} loses ${listed(gains)}.`,
    major?.result === 'crushed' && 'No hand was crushed.',
  ];
  return present(sentences).join(' ');
}
