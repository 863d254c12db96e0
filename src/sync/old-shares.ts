import { isRule, type Share, withoutRules } from '../exchange/share';
import type { Entry } from '../log/entry';
import { newTo } from '../storage/bulk';
import { listMerges } from '../storage/merges';
import type { Campaign, Tables } from '../storage/schema';
import { type Effects, effectsOf } from './effects';

/** The campaigns that a share from 1.0 can go into, and the one that holds this sender's latest. */
export async function readTargets(
  tables: Tables,
  campaigns: readonly Campaign[],
  sender: string,
): Promise<{ solo: Campaign[]; usual?: string }> {
  const memberships = await tables.memberships.bulkGet(campaigns.map(({ id }) => id));
  const solo = campaigns.filter((_, place) => !memberships[place]?.game);
  let usual: { id?: string; at: number } = { at: 0 };
  for (const { id } of solo) {
    const latest = (await listMerges(tables, id)).find((merge) => merge.sender === sender);
    if (latest && latest.at > usual.at) usual = { id, at: latest.at };
  }
  return { solo, usual: usual.id };
}

export interface Preview extends Effects {
  /** All that would be merged, held already or not. */
  entries: Entry[];
  fresh: Entry[];
  /** House rules and tables that are new, whether or not they are being taken. */
  rules: Entry[];
}

export async function previewShare(
  tables: Tables,
  campaign: string,
  shares: readonly Share[],
  takeRules: boolean,
): Promise<Preview> {
  const all = shares.flatMap((share) => share.entries);
  const news = await newTo(tables, campaign, all);
  const fresh = takeRules ? news : withoutRules(news);
  const [isNew, isTaken] = [new Set(news.map(({ id }) => id)), new Set(fresh.map(({ id }) => id))];
  const entries = all.filter(({ id }) => isTaken.has(id) || !isNew.has(id));
  return { ...(await effectsOf(tables, campaign, fresh)), entries, fresh, rules: news.filter(isRule) };
}
