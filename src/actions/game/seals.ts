import type { Standing } from '../../log/entry';
import { isSame } from '../../log/entry';
import { SOLE } from '../../log/folds/campaign';
import { stampOf } from '../../log/ids';
import { type Sealable, unseal, versionIn } from '../../log/seals/seal';
import { GM_SEAT } from '../../log/seats';
import type { Thing, ThingRef } from '../../log/things/things';
import type { Reader } from '../../storage/reading/reader';

// Each of the GM's phones may hold prep of a different age. Of that and a seal, the newer counts.

/** One piece of prep that can be sealed, as this phone holds it. */
export interface Secret<Contents = unknown> extends Sealable<Contents> {
  subject: string;
  /** The things whose secret entries make it. */
  sources: ThingRef[];
}

const COUNT_DIGITS = 6;

/** A seal is out of use while the phone that made it has withdrawn its yes. */
export async function readSeal(reader: Reader, subject: string): Promise<Thing<'seal'> | undefined> {
  if (!(await reader.seating()).sealing) return undefined;
  const [sealed, game] = await Promise.all([reader.thing('seal', subject), reader.thing('game', SOLE)]);
  return sealed?.by && game?.answers[sealed.by] === false ? undefined : sealed;
}

/** The latest undo or redo of some entries, or of any that they need. */
async function latestMark(reader: Reader, standings: readonly Standing[]): Promise<string> {
  const seen = new Set(standings.map(({ entry }) => entry.id));
  let latest = '';
  for (let next = standings; next.length > 0; ) {
    for (const { markedBy = '' } of next) if (markedBy > latest) latest = markedBy;
    const needs = new Set(next.flatMap(({ entry }) => entry.needs).filter((id) => !seen.has(id)));
    for (const id of needs) seen.add(id);
    next = await reader.entries([...needs]);
  }
  return latest;
}

/** When a secret last changed, and then how many edits it has had, since a restore can bring an older one. */
export async function readVersion(reader: Reader, { sources }: Secret): Promise<string> {
  const edits = (await reader.everything(sources)).filter(({ entry }) => entry.secrecy === 'gm');
  const changes = [await latestMark(reader, edits), ...edits.map(({ entry }) => entry.id)];
  const stamp = stampOf((changes.sort().at(-1) ?? '').padEnd(20, '0'));
  return stamp + edits.length.toString(36).padStart(COUNT_DIGITS, '0');
}

/**
 * What a secret's seal holds, if that differs from this phone's own and outranks it. A player's prep outranks no seal.
 * No screen may show what this returns.
 */
export async function readNewerSealed<Contents>(
  reader: Reader,
  secret: Secret<Contents>,
): Promise<Contents | undefined> {
  const sealed = await readSeal(reader, secret.subject);
  const contents = sealed && (unseal(sealed) as Contents);
  if (!sealed || isSame(contents, secret.contents)) return undefined;
  const isOwnNewer =
    (await reader.seating()).seat === GM_SEAT && (await readVersion(reader, secret)) > versionIn(sealed);
  return isOwnNewer ? undefined : contents;
}
