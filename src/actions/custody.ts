import type { Entry } from '../log/entry';
import { stampOf } from '../log/ids';
import { keeperOf } from '../log/seats';
import type { Thing } from '../log/things';
import { isOperable } from '../rules/power';
import type { Reader } from '../storage/reader';

const PAGE = 16;

/** Whether a public entry's action may have changed a machine's Health or fuses, and so has a secret half somewhere. */
function hasSecretHalf({ kind, data, quiet }: Entry): boolean {
  if (kind === 'repair') return data.job === 'health' && data.passed;
  if (kind !== 'machine') return kind === 'run' || kind === 'catastrophe';
  // New symptoms also follow from a new kind of power, or a new table of them.
  return !data.created && !quiet && !data.set.power && (data.set.symptoms ?? data.set.groaning) !== undefined;
}

/**
 * Whether this phone has never held a machine's secrets, or has learned of runs whose secret halves it lacks.
 * The answer gives nothing away, so it is the same in either view.
 */
export async function lacksSecrets(viewing: Reader, card: Thing<'machine'>): Promise<boolean> {
  const reader = viewing.withSecrets();
  if (!isOperable(card) || card.destroyed) return !(await reader.thing('works', card.id));
  const about = [
    { type: 'machine', id: card.id },
    { type: 'works', id: card.id },
  ] as const;
  const halves = new Set<string>();
  let knowsHealth = false;
  // Newest first, so an action's secret half comes before its public one.
  for (let after: string | undefined; ; ) {
    const { entries, next } = await reader.stretch({ after, limit: PAGE }, about);
    for (const { entry } of entries.filter((standing) => !standing.void)) {
      if (entry.kind === 'works') {
        if (entry.data.recalled) return false;
        halves.add(stampOf(entry.id));
        knowsHealth ||= entry.data.set.health !== undefined;
      } else if (hasSecretHalf(entry) && !halves.has(stampOf(entry.id))) return true;
    }
    if (knowsHealth || !next) return !knowsHealth;
    after = next;
  }
}

/** More than any fuse lasts, with room for rounds that were undone. */
const ROUNDS_RECALLED = 40;

/** A fuse's rounds, less any that this seat has counted since on another phone, whose ticks stayed there. */
export async function roundsLeft(reader: Reader, id: string, fuse: Thing<'works'>['fuses'][string]): Promise<number> {
  const { seat, author } = (await reader.readMembership()) ?? {};
  if (!seat) return fuse.rounds;
  const { entries } = await reader.stretch({ limit: ROUNDS_RECALLED }, [{ type: 'round', id: keeperOf(seat) }]);
  let left = fuse.rounds;
  for (const { entry: round } of entries.filter((standing) => !standing.void)) {
    if (left === 1 || round.author === author || round.id < fuse.litBy) break;
    const parts = await reader.dependents(round);
    if (parts.some(({ entry }) => entry.kind === 'works' && entry.data.fuses?.[id])) break;
    left--;
  }
  return left;
}
