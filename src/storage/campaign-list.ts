import { refuseOverlong } from '../log/entry';
import type { Campaign, Tables } from './schema';
import { storesOf } from './stores';

export async function listCampaigns(tables: Tables): Promise<Campaign[]> {
  return (await storesOf(tables).campaigns.toArray()).sort((first, second) => first.createdAt - second.createdAt);
}

export async function saveCampaign(tables: Tables, campaign: Campaign): Promise<void> {
  refuseOverlong(campaign);
  await storesOf(tables).campaigns.put(campaign);
}

export async function hasCampaign(tables: Tables, id: string): Promise<boolean> {
  return !!(await storesOf(tables).campaigns.get(id));
}

export async function ensureCampaign(tables: Tables, campaign: Campaign): Promise<void> {
  if (!(await hasCampaign(tables, campaign.id))) await saveCampaign(tables, campaign);
}
