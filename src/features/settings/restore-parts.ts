import { type Backup, type CampaignHead, openBackup } from '../../exchange/backup';
import type { Entry } from '../../log/entry';
import { canSee } from '../../log/gate';
import { isListed } from '../../log/marks';
import { Refusal } from '../../log/refusal';
import { sum } from '../../rules/arithmetic';
import { database } from '../../state/database';
import { explain } from '../../state/notices';
import type { Report } from '../../state/progress';
import { refreshSeating } from '../../state/reading/upkeep';
import { adoptSettings } from '../../state/settings';
import { APP_SURROUNDINGS } from '../../state/writing/commit';
import { lacksAny, newTo } from '../../storage/bulk';
import type { Campaign } from '../../storage/schema';
import { gameCopiedFrom, passOnPrep, restoreCampaign, restoredId } from '../../sync/restore';

/** What a backup would add to one campaign. */
export interface Additions {
  id: string;
  name: string;
  lastPlayed: number;
  all: number;
  /** Lines of the log, by the view that they are counted in. */
  listed: { player: number; gm: number };
  secrets: boolean;
  /** A game that gets its prep too. */
  game?: Campaign;
}

export interface Part extends Backup {
  additions: Additions[];
}

async function additionsOf(campaign: CampaignHead, entries: readonly Entry[]): Promise<Additions> {
  const { name } = campaign;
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

/** Whether they rest on entries of earlier parts that this phone lacks. It may hold the public ones alone, by a sync. */
async function followGap(parts: readonly Part[]): Promise<boolean> {
  const campaigns = parts.flatMap((part) => part.campaigns);
  const [first] = campaigns;
  const after = first?.after;
  if (!after) return false;
  const needed = campaigns.flatMap(({ id, restsOn }) => (id === first.id ? [...restsOn] : []));
  return database.read(async (tables) => {
    const campaign = await restoredId(tables, first);
    const earlier = needed.filter((id) => id <= after);
    return lacksAny(tables, campaign, earlier);
  });
}

async function checkPart(file: File, onShare: (share: number) => unknown): Promise<Part> {
  const additions: Additions[] = [];
  const backup = await openBackup(file, async (campaign, entries, share) => {
    additions.push(await additionsOf(campaign, entries));
    await onShare(share);
  });
  // Every campaign is listed, even one with no entries.
  const listed = await Promise.all(
    backup.campaigns.map(async (campaign) => ({
      ...(await additionsOf(campaign, [])),
      game: await database.read((tables) => gameCopiedFrom(tables, campaign, backup.campaigns)),
    })),
  );
  return { ...backup, additions: [...listed, ...additions] };
}

/** Checks the files of one backup, given in any order, and returns them in the order to restore them. */
export async function checkParts(files: File[], report: Report): Promise<Part[]> {
  await report('Reading the backup');
  const found = new Map<number, Part>();
  for (const [index, file] of files.entries()) {
    const onShare = (share: number) => report('Checking the backup', index + share, files.length);
    const checked = await checkPart(file, onShare).catch((error) => {
      throw files.length > 1 ? new Refusal(`${file.name}: ${explain(error)}`) : error;
    });
    if ([...found.values()].some(({ savedAt }) => !savedAt || savedAt !== checked.savedAt)) {
      throw new Refusal('Those files are from different backups. Choose the parts of one.');
    }
    found.set(checked.part, checked);
  }
  const inOrder = [...found.values()].sort((first, second) => first.part - second.part);
  const beforeGap = inOrder.slice(0, -1).find(({ part }) => !found.has(part + 1));
  if (beforeGap) throw new Refusal(`Part ${beforeGap.part + 1} of ${beforeGap.parts} is not among those files.`);
  const [first] = inOrder;
  if (first && (await followGap(inOrder))) {
    throw new Refusal(
      `Part ${first.part} of ${first.parts} needs what comes before it. Choose all the parts together, or restore them in order.`,
    );
  }
  return inOrder;
}

/** By campaign, since one may run on through several pieces and parts. */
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

/** If `onShare` throws, nothing of the part is stored. */
async function restorePart(part: Part, onShare: (share: number) => void): Promise<void> {
  const size = sum(part.campaigns.map(({ pieces }) => pieces.length));
  await database.write(async (tables) => {
    let before = 0;
    for (const campaign of part.campaigns) {
      await restoreCampaign(tables, campaign, APP_SURROUNDINGS.randomDigits, (done) => onShare((before + done) / size));
      before += campaign.pieces.length;
    }
    await passOnPrep(tables, part.campaigns);
    onShare(1);
  });
  adoptSettings(part.settings);
  for (const { id } of totalAdditions([part])) await refreshSeating(id);
}

/** Each part is one transaction, so a failure keeps the parts before it. */
export async function restoreParts(parts: readonly Part[], report: Report, cancelled: AbortSignal): Promise<void> {
  for (const [index, part] of parts.entries()) {
    const label = part.parts > 1 ? `Restoring part ${part.part} of ${part.parts}` : 'Restoring';
    await report(label, index, parts.length);
    await restorePart(part, (share) => {
      if (cancelled.aborted) throw new Refusal(index === 0 ? 'Cancelled. Nothing was added.' : 'you cancelled it.');
      void report(label, index + share, parts.length);
    }).catch((error) => {
      if (index === 0) throw error;
      throw new Refusal(`Restored up to part ${part.part - 1}. Part ${part.part} was not: ${explain(error)}`);
    });
  }
}
