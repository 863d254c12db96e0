import type { Entry } from '../../log/entry';
import type { Journal } from '../../storage/journal';
import { placeClimber } from '../climbing/perches';
import { editCharacter, enlist } from './party';
import { leaveBehind } from './salvage';

/** Takes a character out of the party. Their pack is left behind, and they come off any route. */
export async function removeCharacter(journal: Journal, id: string): Promise<Entry | undefined> {
  const who = await enlist(journal, id);
  const entry = await editCharacter(journal, id, { removed: true });
  for (const haul of await journal.list('haul', id)) await leaveBehind(journal, haul.id, id, entry);
  for (const perch of await journal.list('perch', id)) {
    const route = await journal.thing('route', perch.route.id);
    if (route) await placeClimber(journal, who, route, { reason: 'left', position: 0, text: '' }, entry);
  }
  return entry;
}
