import type { Entry } from '../log/entry';
import type { Journal } from '../storage/journal';
import { shiftClimber } from './climbing';
import { editCharacter, leaveBehind } from './party';

/** Takes a character out of the party. Their pack is left behind, and they come off any route. */
export async function removeCharacter(journal: Journal, id: string): Promise<Entry | undefined> {
  const entry = await editCharacter(journal, id, { removed: true });
  for (const haul of await journal.shelf('haul', id)) await leaveBehind(journal, haul.id, id, entry);
  for (const { who, route } of await journal.shelf('perch')) {
    if (who.id === id)
      await shiftClimber(journal, { who: id, route: route.id, reason: 'left', position: 0, text: '' }, entry);
  }
  return entry;
}
