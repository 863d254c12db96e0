import { changedFields, isEmpty } from '../../log/entry';
import type { House } from '../../rules/house';
import type { Journal } from '../../storage/journal';
import { readHouse } from '../lookup';

export async function changeHouse(journal: Journal, rules: Partial<House>): Promise<void> {
  const set = changedFields(await readHouse(journal), rules);
  if (!isEmpty(set)) journal.write('house', { set });
}
