import type { Entry } from '../../log/entry';
import { stampOf } from '../../log/ids';
import { keeperOf } from '../../log/seats';
import type { Thing, ThingRef } from '../../log/things/things';
import { isOperable } from '../../rules/machines/power';
import { AS_GM } from '../../storage/reading/clearance';
import type { Reader } from '../../storage/reading/reader';

const PAGE = 16;

/** Whether a public entry's action may have changed a machine's Health or fuses, and so has a secret half somewhere. */
function hasSecretHalf({ kind, data, quiet }: Entry): boolean {
  if (kind === 'repair') return data.symptoms !== undefined;
  if (kind === 'run') return !data.byWord;
  if (kind !== 'machine') return kind === 'catastrophe';
  // New symptoms also follow from a new kind of power, a new table of them, or a change of who runs it.
  if (data.set.power || 'gmRuns' in data.set) return false;
  return !data.created && !quiet && (data.set.symptoms ?? data.set.groaning) !== undefined;
}

/**
 * Whether this phone has never held a machine's secrets, or has learned of runs whose secret halves it lacks.
 * The answer gives nothing away, so it is the same in either view.
 */
export async function lacksSecrets(viewing: Reader, card: Thing<'machine'>): Promise<boolean> {
  const reader = viewing.seenBy(AS_GM);
  if (!isOperable(card) || card.destroyed) return !(await reader.thing('works', card.id));
  const about = [
    { type: 'machine', id: card.id },
    { type: 'works', id: card.id },
  ] as const;
  const halves = new Set<string>();
  let knowsHealth = false;
  // Newest first, so an action's secret half comes before its public one.
  for (let after: string | undefined; ; ) {
    const { entries, next } = await reader.page({ after, limit: PAGE }, about);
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
const ROUNDS_READ = 40;

/** A fuse's rounds, less any that this seat has counted on another phone, whose ticks stayed there. */
export async function roundsLeft(
  reader: Reader,
  machine: string,
  id: string,
  fuse: Thing<'works'>['fuses'][string],
): Promise<number> {
  const { seat, author } = (await reader.readMembership()) ?? {};
  if (!seat) return fuse.rounds;
  async function sinceLit(about: ThingRef): Promise<Entry[]> {
    const { entries } = await reader.page({ limit: ROUNDS_READ }, [about]);
    return entries.flatMap(({ entry, void: isVoid }) => (!isVoid && entry.id > fuse.litBy ? entry : []));
  }
  const elsewhere = (await sinceLit({ type: 'round', id: keeperOf(seat) })).filter((round) => round.author !== author);
  if (elsewhere.length === 0) return fuse.rounds;

  const lengthIn = (entry?: Entry): number | undefined =>
    entry?.kind === 'works' ? entry.data.fuses?.[id]?.rounds : undefined;
  const ticks = (await sinceLit({ type: 'works', id: machine })).filter(lengthIn);
  // A backup that holds one of a phone's ticks holds all that came before it.
  const missed = elsewhere.filter((round) => !ticks.some((tick) => tick.author === round.author && tick.id > round.id));
  // From its full length, since a tick may have allowed for some of the missed rounds already.
  const length = lengthIn((await reader.entry(fuse.litBy))?.entry) ?? fuse.rounds;
  return Math.max(1, Math.min(fuse.rounds, length - ticks.length - missed.length));
}
