import type { Database } from './database';
import { storesOf } from './stores';

/** No campaign has this id, so the row belongs to none. */
const TRIAL_KEY = 'check-this-phone';

/** Stores a row, reads it back and deletes it. Throws if any of that fails. */
export async function trialWrite(database: Database): Promise<void> {
  const total = Date.now();
  await database.write((tables) => storesOf(tables).totals.put({ key: TRIAL_KEY, total }));
  const found = await database.read((tables) => storesOf(tables).totals.get(TRIAL_KEY));
  await database.write((tables) => storesOf(tables).totals.delete(TRIAL_KEY));
  if (found?.total !== total) throw new Error('What was stored did not come back.');
}
