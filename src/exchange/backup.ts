import * as v from 'valibot';
import type { Entry } from '../log/entry';
import { count, entryId, thingId, timestamp } from '../log/schemas/fields';
import { archiveHeader, campaignLabel, checkEntries, LIMITS, openArchive, type Pace } from './archive';

const campaignHead = v.object({
  ...campaignLabel.entries,
  createdAt: timestamp,
  game: v.optional(thingId),
  seat: v.optional(thingId),
});
export type CampaignHead = v.InferOutput<typeof campaignHead>;

const backupSchema = v.object({
  savedAt: v.optional(v.string()),
  part: v.optional(count, 1),
  parts: v.optional(count, 1),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  campaigns: v.array(v.object({ ...campaignHead.entries, after: v.optional(entryId), entries: v.array(v.unknown()) })),
});

export interface Backup extends Omit<v.InferOutput<typeof backupSchema>, 'campaigns'> {
  /** One that runs on from the part before names its last entry there, as `after`. */
  campaigns: (CampaignHead & { after?: string; entries: Entry[] })[];
}

export async function parseBackup(text: string, pace?: Pace): Promise<Backup> {
  const backup = openArchive(text, 'backup', backupSchema);
  await checkEntries(
    backup.campaigns.flatMap(({ entries }) => entries),
    'backup',
    pace,
  );
  return backup as Backup;
}

/** Restoring a file takes about five times its size in memory, and a phone's tab is killed well short of a gigabyte. */
const PART_LIMITS = { ...LIMITS, bytes: 25_000_000 };

/** Room for a file's header and brackets. */
const OVERHEAD_BYTES = 100_000;

const utf8 = new TextEncoder();
const bytesOf = (line: string): number => utf8.encode(`${line},\n`).length;

interface Part {
  pieces: BlobPart[];
  entries: number;
  bytes: number;
}

/** Writes campaigns an entry to a line, starting a new file wherever one would grow too large to restore. */
export class BackupWriter {
  holdsGmSecrets = false;
  private readonly parts: Part[] = [];
  private part: Part = this.startPart();
  private head?: CampaignHead;
  private lastWritten?: string;
  private lines: string[] = [];
  private separator = '';

  constructor(private readonly limits = PART_LIMITS) {}

  private startPart(): Part {
    const part = { pieces: [], entries: 0, bytes: OVERHEAD_BYTES };
    this.parts.push(part);
    return part;
  }

  private openCampaign(): void {
    const opening = `${JSON.stringify({ ...this.head, after: this.lastWritten }).slice(0, -1)},"entries":[`;
    this.part.pieces.push(this.part.pieces.length > 0 ? '\n]},\n' : '', opening);
    this.part.bytes += bytesOf(opening) + 4;
    this.separator = '\n';
  }

  /** As a blob, so that a long log is not held as text. */
  private flush(): void {
    this.part.pieces.push(new Blob([this.lines.join('')]));
    this.lines = [];
  }

  startCampaign({ id, name, createdAt, game, seat }: CampaignHead): void {
    this.head = { id, name, createdAt, game, seat };
    this.lastWritten = undefined;
    this.openCampaign();
  }

  /** Oldest first, so that each file needs only those before it. */
  add(entries: readonly Entry[]): void {
    for (const entry of entries) {
      const line = JSON.stringify(entry);
      const bytes = bytesOf(line);
      if (this.part.entries >= this.limits.entries || this.part.bytes + bytes > this.limits.bytes) {
        this.flush();
        this.part = this.startPart();
        this.openCampaign();
      }
      this.lines.push(this.separator, line);
      this.separator = ',\n';
      this.lastWritten = entry.id;
      this.part.entries++;
      this.part.bytes += bytes;
      this.holdsGmSecrets ||= entry.secrecy === 'gm';
    }
    this.flush();
  }

  finish(settings: object, savedAt: Date): Blob[] {
    const notice = this.holdsGmSecrets
      ? 'Holds GM secrets. Not for players.'
      : 'Holds everything on the phone, private notes too.';
    return this.parts.map(({ pieces }, index) => {
      const header = {
        ...archiveHeader('backup'),
        notice,
        savedAt,
        part: index + 1,
        parts: this.parts.length,
        settings,
      };
      return new Blob([
        `${JSON.stringify(header).slice(0, -1)},"campaigns":[\n`,
        ...pieces,
        pieces.length > 0 ? '\n]}' : '',
        ']}\n',
      ]);
    });
  }
}
