import { byId } from '../../log/entry';
import type { Thing } from '../../log/things/things';
import { BLANK_HAZARD, type Hazard } from '../../rules/climbing/hazards';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { openSeal } from '../dissection/secrets';
import { hasSecretsElsewhere } from '../game/seats';
import { fieldsOf } from '../lookup';
import { readHazards } from './routes';

export type Key = Hazard & { id: string };

export function routeSeal(id: string): string {
  return `route ${id}`;
}

export function keyOf(hazard: Key): Key {
  return { id: hazard.id, ...fieldsOf(BLANK_HAZARD, hazard) };
}

/** Whether a key has come to light since it was sealed, or was prepared on this phone, even if it was then undone. */
async function isKnownBetter(journal: Journal, { id }: Key): Promise<boolean> {
  if (await journal.thing('hazard', id)) return true;
  return (await journal.everything([{ type: 'hazard', id }])).some(({ entry }) => entry.secrecy);
}

/** Whether a route came out of prep that this phone does not hold. */
export async function isRouteKeyedElsewhere(reader: Reader, route: Thing<'route'>): Promise<boolean> {
  const made = route.secretOrigin ? undefined : await reader.entry(route.origin);
  return made?.entry.tells === 'thing';
}

/** In a game with no GM's phone, nobody would settle a route that was made in the open. */
async function mayHaveMoreKeys(reader: Reader, route: Thing<'route'>): Promise<boolean> {
  const { game, hasGm } = await reader.seating();
  return game && !hasGm ? isRouteKeyedElsewhere(reader, route) : hasSecretsElsewhere(reader, route);
}

interface RouteKeys {
  /** Oldest first. */
  keys: Key[];
  /** The GM's phone may know of more. */
  incomplete: boolean;
}

export async function readKeys(journal: Journal, route: Thing<'route'>): Promise<RouteKeys> {
  const [own, opened] = await Promise.all([
    readHazards(journal, route.id),
    openSeal<Key[]>(journal, routeSeal(route.id)),
  ]);
  const sealed: Key[] = [];
  for (const key of opened ?? []) if (!(await isKnownBetter(journal, key))) sealed.push(key);
  return {
    keys: [...own, ...sealed].sort(byId),
    incomplete: !opened && (await mayHaveMoreKeys(journal, route)),
  };
}
