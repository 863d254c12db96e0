import type { Draft } from '../draft';
import { unfoldColumns } from '../grids/unfold';
import { joinWrapped, type Line, startsLowerCase } from '../lines';
import type { Notes } from '../notes';
import { follows, type Labelled, splitLabel } from '../numbers/range';

type Candidate = Labelled & { at: number };

/** Reads lines that start with their numbers, or returns undefined when any numbers are only part of the text. */
export function readNumberedList(lines: readonly Line[], notes: Notes): Draft | undefined {
  const { candidates, marker } = findCandidates(lines);
  const [first] = candidates;
  if (!first || !looksNumbered(candidates, lines.length - first.at)) return undefined;

  const entries: Labelled[] = [];
  let upcoming = 0;
  let inFooter = false;
  let hasParagraphs = false;
  for (const [at, line] of lines.entries()) {
    if (at < first.at) continue;
    const candidate = candidates[upcoming]?.at === at ? candidates[upcoming++] : undefined;
    const next = candidates[upcoming];
    const above = entries.at(-1);
    if (candidate && (!above || startsRow(candidate, above, next, marker))) {
      entries.push({ ...candidate });
      inFooter = false;
    } else if (above?.text === '') {
      above.text = line.text;
    } else if (above) {
      const isPageNumber = candidate?.text === '';
      inFooter ||= line.afterBlank && !next && !hasParagraphs && !startsLowerCase(line.text);
      if (inFooter || isPageNumber || line.heading) {
        notes.leftOut(line.text);
        continue;
      }
      hasParagraphs ||= line.afterBlank;
      above.text = joinWrapped(above.text, line.text);
      notes.joined(line.text);
    }
  }
  const unfolded = unfoldColumns(entries);
  const sideBySide = unfolded.length > entries.length;
  if (sideBySide) notes.add('Split lines that held more than one numbered row.');
  return {
    preamble: lines.slice(0, first.at).map((line) => line.text),
    header: [],
    entries: unfolded,
    unordered: sideBySide,
  };
}

function findCandidates(lines: readonly Line[]): { candidates: Candidate[]; marker: string } {
  const found = lines.flatMap((line, at) => {
    const labelled = splitLabel(line.text);
    return labelled ? [{ ...labelled, at }] : [];
  });
  const marker = commonestMarker(found);
  const candidates = found.map((candidate) => {
    // Among rows like "1 - Rivets", the line "2 - 3 spare fuses" is row 2.
    const dashed =
      marker === '-' && candidate.marker === '' && /^(\d+) \p{Pd} (.+)/u.exec(lines[candidate.at]?.text ?? '');
    const single = dashed && splitLabel(`${dashed[1]}. ${dashed[2]}`);
    return single ? { ...single, marker, at: candidate.at } : candidate;
  });
  return { candidates: startsWithTitle(candidates, marker) ? candidates.slice(1) : candidates, marker };
}

function commonestMarker(candidates: readonly Labelled[]): string {
  const counts = new Map<string, number>();
  for (const { marker } of candidates) counts.set(marker, (counts.get(marker) ?? 0) + 1);
  return [...counts].sort(([a, first], [b, second]) => second - first || b.length - a.length)[0]?.[0] ?? '';
}

/** As in "100 things in a sump", above row 1. */
function startsWithTitle([first, second, third]: readonly Labelled[], marker: string): boolean {
  if (!first || !second || !third || first.marker !== '' || first.label.low !== first.label.high) return false;
  const countsUp = second.label.low <= 3 && follows(second.label, third.label);
  return countsUp && (first.label.low > second.label.low || (marker !== '' && !follows(first.label, second.label)));
}

function looksNumbered(candidates: readonly Labelled[], lineCount: number): boolean {
  const startsAtOne = (candidates[0]?.label.low ?? 0) <= 1;
  const punctuated = candidates.filter(
    ({ marker, text }) => marker !== '' && !(marker === '-' && startsLowerCase(text)),
  );
  if (punctuated.length * 2 > candidates.length && (startsAtOne || punctuated.length > 1)) return true;

  const ranges = candidates.filter(({ label, text }) => label.low < label.high && !startsLowerCase(text));
  if (ranges.length * 2 > lineCount || (ranges.length > 0 && candidates.length === lineCount)) return true;

  const steps = candidates.filter(({ label }, index) => {
    const before = candidates[index - 1]?.label;
    return before && (follows(before, label) || follows(label, before));
  });
  const allQuantities = candidates.every(({ text }) => startsLowerCase(text));
  const mostLines = candidates.length * 2 > lineCount;
  if (steps.length > 0 && steps.length * 2 >= candidates.length - 1) return mostLines || !allQuantities;
  const ascending = candidates.every(({ label }, index) => label.low >= (candidates[index - 1]?.label.low ?? 0));
  return (startsAtOne && mostLines && ascending) || (!allQuantities && startsAtOne && (mostLines || steps.length > 0));
}

/** A wrapped line can start with a number too: "30 feet of rope". */
function startsRow(candidate: Labelled, above: Labelled, next: Labelled | undefined, usualMarker: string): boolean {
  const isCompound = candidate.marker === '-' && usualMarker !== '-';
  const endsSentence = candidate.text === '' && above.text !== '';
  if (candidate.marker !== '' && !isCompound && !endsSentence) return true;

  const readsAsProse = candidate.text === '' || startsLowerCase(candidate.text);
  const interrupts = next !== undefined && follows(above.label, next.label);
  if (interrupts) return !(readsAsProse || usualMarker !== '' || above.text === '');
  if (follows(above.label, candidate.label) || follows(candidate.label, above.label)) return true;
  if (next && follows(candidate.label, next.label)) return true;
  if (above.text === '') return candidate.text === '';
  if (candidate.marker === usualMarker && usualMarker !== '') return true;
  const isRange = candidate.label.low !== candidate.label.high || candidate.label.open !== undefined;
  return !readsAsProse || (usualMarker === '' && (isRange || startsLowerCase(above.text)));
}
