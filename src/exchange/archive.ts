import * as v from 'valibot';
import { type Entry, FIELD_LIMIT } from '../log/entry';
import { Refusal } from '../log/refusal';
import { thingId } from '../log/schemas/fields';
import { entryProblem, schemaProblem } from '../log/schemas/validate';
import { numeral } from '../rules/numerals';

/** Backups, sync codes and the shares that 1.0 wrote all hold entries, with one validation and one set of limits. */
type ArchiveKind = 'backup' | 'code' | 'share';

const FORMAT_VERSION = 1;
export const LIMITS = { entries: 250_000, bytes: 200_000_000 };

const CHECKED_AT_ONCE = 1000;

export const campaignLabel = v.object({ id: thingId, name: v.pipe(v.string(), v.maxLength(FIELD_LIMIT)) });

export const PACKED_MARK = /BISMUTH-SHARE-(\d+):/;

export function archiveHeader(kind: ArchiveKind): { format: string; version: number } {
  return { format: `bismuth-${kind}`, version: FORMAT_VERSION };
}

export function refuseOversize(bytes: number, kind: ArchiveKind): void {
  if (bytes > LIMITS.bytes) throw new Refusal(`That ${kind} is over the limit of ${LIMITS.bytes / 1e6} MB.`);
}

export function refuseNewer(version: number, kind: ArchiveKind, known = FORMAT_VERSION): void {
  if (version > known) {
    throw new Refusal(`That ${kind} is in format ${version}, from a newer Bismuth. Update the app, then try again.`);
  }
}

export function damaged(kind: ArchiveKind): Refusal {
  return new Refusal(`That ${kind} is cut off or damaged.`);
}

/** Names what unreadable text is instead, going by how it starts. */
export function whyUnreadable(text: string, kind: ArchiveKind): Refusal {
  if (!text.trim()) return new Refusal(`That is empty. There is no ${kind} in it.`);
  const start = text.slice(0, 500);
  const seemsTo = PACKED_MARK.test(start) ? 'code' : /"format"\s*:\s*"bismuth-(backup|share)"/.exec(start)?.[1];
  if (!seemsTo) return new Refusal(`That is not a Bismuth ${kind}.`);
  if ((seemsTo === 'backup') === (kind === 'backup')) return damaged(kind);
  return new Refusal(
    kind === 'backup'
      ? 'That is a sync code or a share, not a backup. Open it from Sync, in the header.'
      : `That is a backup, not a ${kind}. Open it from Backup, under More.`,
  );
}

export function openArchive<Schema extends v.GenericSchema>(
  text: string,
  kind: ArchiveKind,
  schema: Schema,
): v.InferOutput<Schema> {
  refuseOversize(text.length, kind);
  let parsed: unknown;
  try {
    // Trimming also drops a byte order mark.
    parsed = JSON.parse(text.trim());
  } catch {
    throw whyUnreadable(text, kind);
  }
  if (!v.is(v.object({ format: v.literal(archiveHeader(kind).format) }), parsed)) throw whyUnreadable(text, kind);
  if (!v.is(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), parsed)) {
    throw new Refusal(`That ${kind} is damaged: it does not say which format version it is in.`);
  }
  refuseNewer(parsed.version, kind);
  const problem = schemaProblem(schema, parsed);
  if (problem) throw new Refusal(`That ${kind} is damaged: ${problem}.`);
  return v.parse(schema, parsed);
}

/** Called between batches. It may return a promise, to let the screen draw. */
export type Pace = (done: number, total: number) => unknown;

/** `before` counts the entries of the same archive that have been checked already. */
export async function checkEntries(
  entries: readonly unknown[],
  kind: ArchiveKind,
  pace?: Pace,
  before = 0,
): Promise<Entry[]> {
  if (before + entries.length > LIMITS.entries) {
    throw new Refusal(`That ${kind} holds more than the limit of ${numeral(LIMITS.entries)} entries.`);
  }
  for (const [index, entry] of entries.entries()) {
    if (index % CHECKED_AT_ONCE === 0) await pace?.(index, entries.length);
    const problem =
      entryProblem(entry) ??
      (kind !== 'backup' && (entry as Entry).secrecy && `it is a secret, and ${kind}s hold none`);
    if (problem) throw new Refusal(`Entry ${before + index + 1} of that ${kind} is malformed: ${problem}.`);
  }
  return entries as Entry[];
}
