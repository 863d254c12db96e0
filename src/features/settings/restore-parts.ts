import type { Pace } from '../../exchange/archive';
import { type Backup, parseBackup } from '../../exchange/backup';
import { canSee } from '../../log/gate';
import { isListed } from '../../log/marks';
import { Refusal } from '../../log/refusal';
import { sum } from '../../rules/arithmetic';
import { APP_SURROUNDINGS } from '../../state/commit';
import { changeCampaigns, database } from '../../state/database';
import { explain } from '../../state/notices';
import type { Report } from '../../state/progress';
import { adoptSettings } from '../../state/settings';
import { refreshSeating } from '../../state/upkeep';
import { newTo } from '../../storage/bulk';
import { entryKey } from '../../storage/schema';
import { restoreCampaign, restoredId } from '../../sync/restore';
import type { TextSource } from './TextImport';

/** What a backup would add to one campaign. */
export interface Additions {
  id: string;
  name: string;
  lastPlayed: number;
  all: number;
  /** Lines of the log, by the view that they are counted in. */
  listed: { player: number; gm: number };
  secrets: boolean;
}

export interface Part extends Pick<Backup, 'part' | 'parts' | 'savedAt'> {
  additions: Additions[];
  /** It carries on from entries that this phone does not hold. */
  followsGap: boolean;
  open(): Promise<Backup>;
}

async function additionsOf(campaign: Backup['campaigns'][number]): Promise<Additions> {
  const { name, entries } = campaign;
  const id = await database.read((tables) => restoredId(tables, campaign));
  const lacking = await database.read((tables) => newTo(tables, id, entries));
  const listed = lacking.filter(isListed);
  return {
    id,
    name,
    lastPlayed: entries.findLast(isListed)?.at ?? 0,
    all: lacking.length,
    listed: { gm: listed.length, player: listed.filter((entry) => canSee('player', entry)).length },
    secrets: lacking.some((entry) => !canSee('player', entry)),
  };
}

async function followsGap({ campaigns: [first] }: Backup): Promise<boolean> {
  const after = first?.after;
  if (!after) return false;
  return !(await database.read(async (tables) => tables.entries.get(entryKey(await restoredId(tables, first), after))));
}

const readBackup = async (source: TextSource, pace?: Pace): Promise<Backup> => parseBackup(await source.read(), pace);

/** Of several parts only one is in memory at a time, so each is read again when it is restored. */
const rereading = (source: TextSource) => (): Promise<Backup> => readBackup(source);
const keeping = (backup: Backup) => async (): Promise<Backup> => backup;

/** Checks the files of one backup, given in any order, and returns them in the order to restore them. */
export async function checkParts(sources: TextSource[], report: Report): Promise<Part[]> {
  const found = new Map<number, Part>();
  for (const [index, source] of sources.entries()) {
    const pace = (done: number, total: number) => report('Checking the backup', index + done / total, sources.length);
    const backup = await readBackup(source, pace).catch((error) => {
      throw sources.length > 1 ? new Refusal(`${source.name}: ${explain(error)}`) : error;
    });
    const { part, parts, savedAt } = backup;
    if ([...found.values()].some((other) => !savedAt || other.savedAt !== savedAt)) {
      throw new Refusal('Those files are from different backups. Choose the parts of one.');
    }
    const additions = await Promise.all(backup.campaigns.map(additionsOf));
    found.set(part, {
      part,
      parts,
      savedAt,
      additions,
      followsGap: await followsGap(backup),
      open: sources.length > 1 ? rereading(source) : keeping(backup),
    });
  }
  const inOrder = [...found.values()].sort((first, second) => first.part - second.part);
  const beforeGap = inOrder.slice(0, -1).find(({ part }) => !found.has(part + 1));
  if (beforeGap) throw new Refusal(`Part ${beforeGap.part + 1} of ${beforeGap.parts} is not among those files.`);
  const [first] = inOrder;
  if (first?.followsGap) {
    throw new Refusal(
      `Part ${first.part - 1} of ${first.parts} has not been restored yet. Choose all the parts together, or restore them in order.`,
    );
  }
  return inOrder;
}

/** By campaign, since one may run on through several parts. */
export function totalAdditions(parts: readonly Part[]): Additions[] {
  const totals = new Map<string, Additions>();
  for (const next of parts.flatMap(({ additions }) => additions)) {
    const before = totals.get(next.id);
    totals.set(next.id, before ? joined(before, next) : next);
  }
  return [...totals.values()];
}

function joined(first: Additions, second: Additions): Additions {
  return {
    ...first,
    lastPlayed: Math.max(first.lastPlayed, second.lastPlayed),
    all: first.all + second.all,
    listed: { player: first.listed.player + second.listed.player, gm: first.listed.gm + second.listed.gm },
    secrets: first.secrets || second.secrets,
  };
}

async function restorePart({ open, additions }: Part, onAdded: (count: number) => void): Promise<void> {
  const backup = await open();
  await changeCampaigns(async (tables) => {
    let before = 0;
    for (const [index, campaign] of backup.campaigns.entries()) {
      await restoreCampaign(tables, campaign, APP_SURROUNDINGS.randomDigits, (done) => onAdded(before + done));
      before += additions[index]?.all ?? 0;
    }
  });
  adoptSettings(backup.settings);
  for (const { id } of additions) await refreshSeating(id);
}

/** Each part is one transaction, since a transaction cannot wait for a file. */
export async function restoreParts(parts: readonly Part[], report: Report): Promise<void> {
  for (const [index, part] of parts.entries()) {
    const label = part.parts > 1 ? `Restoring part ${part.part} of ${part.parts}` : 'Restoring';
    const size = sum(part.additions.map(({ all }) => all));
    await report(label, index, parts.length);
    await restorePart(part, (added) => void report(label, index + added / size, parts.length)).catch((error) => {
      if (index === 0) throw error;
      throw new Refusal(`Restored up to part ${part.part - 1}. Part ${part.part} was not: ${explain(error)}`);
    });
  }
}
