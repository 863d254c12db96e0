import { refuseOverlong } from '../log/entry';
import type { Campaign, Tables } from './schema';

export async function listCampaigns(tables: Tables): Promise<Campaign[]> {
  return (await tables.campaigns.toArray()).sort((first, second) => first.createdAt - second.createdAt);
}

export async function saveCampaign(tables: Tables, campaign: Campaign): Promise<void> {
  refuseOverlong(campaign);
  await tables.campaigns.put(campaign);
}

export async function ensureCampaign(tables: Tables, campaign: Campaign): Promise<void> {
  if (!(await tables.campaigns.get(campaign.id))) await saveCampaign(tables, campaign);
}
