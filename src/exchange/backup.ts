import * as v from 'valibot';
import type { Entry } from '../log/entry';
import { count, entryId, thingId, timestamp } from '../log/schemas/fields';
import { present } from '../log/text';
import { archiveHeader, campaignLabel, checkEntries, LIMITS, openArchive, refuseOversize } from './archive';
import { type Piece, piecesOf, readOutline } from './backup-pieces';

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

export interface BackedUpCampaign extends CampaignHead {
  /** If it runs on from the part before, its last entry there. */
  after?: string;
  /** That entry, and those of earlier parts that its own depend on. */
  restsOn: Set<string>;
  pieces: Piece<Entry>[];
}

export interface Backup extends Omit<v.InferOutput<typeof backupSchema>, 'campaigns'> {
  campaigns: BackedUpCampaign[];
}

/** Given each piece once it has been checked, and the share of the file that is done. */
type OnChecked = (campaign: CampaignHead, entries: Entry[], share: number) => unknown;

/** Checks a whole file, and keeps none of its entries in memory: its pieces read them again. */
export async function openBackup(file: Blob, onChecked?: OnChecked, pieceBytes?: number): Promise<Backup> {
  refuseOversize(file.size, 'backup');
  const outline = openArchive(await readOutline(file, pieceBytes), 'backup', backupSchema);
  const campaigns = outline.campaigns.map(({ entries, ...head }) => ({
    ...head,
    restsOn: new Set(present([head.after])),
    pieces: piecesOf(file, entries),
  }));
  const all = campaigns.flatMap((campaign) => campaign.pieces.map((read) => ({ campaign, read })));
  let checked = 0;
  for (const [index, { campaign, read }] of all.entries()) {
    const entries = await checkEntries(await read(), 'backup', undefined, checked);
    checked += entries.length;
    for (const { needs } of entries) for (const id of needs) if (id <= (campaign.after ?? '')) campaign.restsOn.add(id);
    await onChecked?.(campaign, entries, (index + 1) / all.length);
  }
  return { ...outline, campaigns } as Backup;
}

/** Small enough to send as an attachment, and for a release that reads a file whole to restore on a phone. */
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
