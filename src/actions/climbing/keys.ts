import { byId } from '../../log/entry';
import { unseal } from '../../log/seals/seal';
import type { Thing } from '../../log/things/things';
import { BLANK_HAZARD, type Hazard } from '../../rules/climbing/hazards';
import type { Reader } from '../../storage/reading/reader';
import { readNewerSealed, readSeal, type Secret } from '../game/seals';
import { hasSecretsElsewhere } from '../game/seats';
import { fieldsOf } from '../lookup';
import { readHazards } from './routes';

export type Key = Hazard & { id: string };

function routeSeal(id: string): string {
  return `route ${id}`;
}

/** A key with no place or chance is sealed just as 1.3 sealed it, so that the two compare alike. */
type SealedKey = Omit<Key, 'place' | 'chance'> & Partial<Key>;

function keyOf(hazard: Key): SealedKey {
  const { place, chance, ...fields } = fieldsOf(BLANK_HAZARD, hazard);
  return { id: hazard.id, ...fields, ...(place && { place }), ...(chance && { chance }) };
}

/** The keys that were prepared on this phone, along with any sealed ones that it has never had, even undone. */
export async function readRouteSecret(reader: Reader, id: string): Promise<Secret<SealedKey[]>> {
  const [subject, sources] = [routeSeal(id), [{ type: 'keyring' as const, id }]];
  const [sealed, ring, edits] = await Promise.all([
    readSeal(reader, subject),
    reader.thing('keyring', id),
    reader.everything(sources),
  ]);
  const prepared = new Set(edits.map(({ entry }) => entry.kind === 'hazard' && entry.data.id));
  const others = sealed ? (unseal(sealed) as SealedKey[]).filter((key) => !prepared.has(key.id)) : [];
  const own = Object.entries(ring?.keys ?? {}).flatMap(([id, key]) => (key.removed ? [] : keyOf({ ...key, id })));
  return { subject, contents: [...own, ...others].sort(byId), sources };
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
  /** Those of them that the table knows. */
  known: Thing<'hazard'>[];
  isSealed: boolean;
}

/** For a reader of the GM's side. It opens the route's seal, so no screen may show what it returns. */
export async function readKeys(reader: Reader, route: Thing<'route'>): Promise<RouteKeys> {
  const [own, sealed] = await Promise.all([readHazards(reader, route.id), readSeal(reader, routeSeal(route.id))]);
  const known = own.filter(({ secrecy }) => !secrecy);
  if (!sealed) return { keys: own, known, isSealed: false };
  const secret = await readRouteSecret(reader, route.id);
  const newest = (await readNewerSealed(reader, secret)) ?? secret.contents;
  const held = await reader.things(
    'hazard',
    newest.map(({ id }) => id),
  );
  // A key that has come to light is as the table knows it.
  const unknown = newest.flatMap((key, index) =>
    !held[index] || held[index].secrecy ? { ...BLANK_HAZARD, ...key } : [],
  );
  return { keys: [...known, ...unknown].sort(byId), known, isSealed: true };
}

export interface KeysToRoll extends Omit<RouteKeys, 'isSealed'> {
  /** The GM's phone may know of more. */
  incomplete: boolean;
}

export async function readKeysToRoll(reader: Reader, route: Thing<'route'>): Promise<KeysToRoll> {
  const { isSealed, ...keys } = await readKeys(reader, route);
  return { ...keys, incomplete: !isSealed && (await mayHaveMoreKeys(reader, route)) };
}
