import type { Entry } from '../../log/entry';
import { isSame } from '../../log/entry';
import { ofType } from '../../log/folds/dissection';
import { called } from '../../log/folds/machines';
import { changesOf } from '../../log/kinds/all';
import { seal } from '../../log/seals/make-seal';
import { unseal, versionIn } from '../../log/seals/seal';
import { GM_SEAT } from '../../log/seats';
import type { Thing, ThingRef } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { BATCH } from '../../storage/schema';
import { isRouteKeyedElsewhere, readRouteSecret } from '../climbing/keys';
import {
  readCarcassSecret,
  readMajorSecret,
  readOverlaySecret,
  readSealedStatblock,
  readTypeSecret,
} from '../dissection/secrets';
import { packParcels } from '../numbers/sending';
import { readNewerSealed, readSeal, readVersion, type Secret } from './seals';
import { isKeptHere } from './seats';

/*
 * Seals are brought up to date just before a code is made, and at no other time. So no edit, reveal or undo has to
 * remember them, and nothing is sealed that the GM took back before showing a code.
 */

/** Only a newer secret is sealed, so an old phone never overwrites a newer one, and two phones never take turns. */
async function needsSealing(journal: Journal, secret: Secret): Promise<boolean> {
  const [stored, inUse] = await Promise.all([journal.thing('seal', secret.subject), readSeal(journal, secret.subject)]);
  if (!stored) return true;
  if (inUse && isSame(unseal(inUse, secret.key), secret.contents)) return false;
  const version = await readVersion(journal, secret);
  // A move between rooms changes a parcel and not its version.
  const mayReplaceEqual = !inUse || stored.by === journal.membership.author;
  return version > versionIn(stored) || (mayReplaceEqual && version === versionIn(stored));
}

function writeSeal(journal: Journal, secret: Secret, version: string, about?: Thing): void {
  const sealed = seal(secret, version, journal.newId());
  journal.write('seal', { subject: secret.subject, ...sealed }, { needs: [about], quiet: true });
}

async function reseal(journal: Journal, secret: Secret, about?: Thing): Promise<void> {
  if (await needsSealing(journal, secret)) writeSeal(journal, secret, await readVersion(journal, secret), about);
}

/** Every route of the GM's gets a seal, so that one with keys looks like one without. */
async function sealRoute(journal: Journal, route: Thing<'route'>): Promise<void> {
  const secret = await readRouteSecret(journal, route.id);
  const wasSealed = await readSeal(journal, secret.subject);
  // A GM's phone without the prep must not tell the others that there are no keys.
  if (!wasSealed && (await isRouteKeyedElsewhere(journal, route))) return;
  const isSealable = wasSealed || secret.contents.length > 0 || (await isKeptHere(journal, route.keeper));
  if (isSealable) await reseal(journal, secret, route);
}

/** Its type is sealed apart, once for all its carcasses and for the next one that a player names on the spot. */
async function sealCarcass(journal: Journal, about: Thing, type: string): Promise<void> {
  await reseal(journal, await readTypeSecret(journal, type));
  if (await needsSealing(journal, await readCarcassSecret(journal, about.id, type))) {
    const overlay = await readOverlaySecret(journal, about.id);
    writeSeal(journal, overlay, await readVersion(journal, overlay), about);
  }
}

/**
 * The entries written or taken in since the last code, with what any undo among them moved. Undefined if any seal may
 * be out of date: before the first code, or once a GM's phone has come or answered anew.
 */
async function readNews(journal: Journal): Promise<Entry[] | undefined> {
  const news: Entry[] = [];
  let after = journal.membership.sealedUpTo;
  if (!after) return undefined;
  while (after) {
    const { entries, next } = await journal.page({ after, limit: BATCH, oldestFirst: true });
    news.push(...entries.map(({ entry }) => entry));
    after = next;
  }
  if (news.some(({ kind, seat }) => kind === 'sealing' || (kind === 'seat' && seat === GM_SEAT))) return undefined;
  const struck = await journal.entries(news.flatMap(({ kind, data }) => (kind === 'strike' ? data.entry : [])));
  const moved = await Promise.all(struck.map(async (target) => [target, ...(await journal.dependents(target.entry))]));
  return [...news, ...moved.flat().map(({ entry }) => entry)];
}

/** Another phone's seal may be older than this phone's prep, so it counts as a change to its subject. */
function sealedThing({ type, id }: ThingRef): ThingRef {
  if (type !== 'seal') return { type, id };
  const [, kind, subject = ''] = id.match(/^(\w+) (.*)/s) ?? [];
  return { type: kind === 'route' || kind === 'carcass' ? kind : 'carcassType', id: subject };
}

/** The ids of the routes and carcasses whose seals may be out of date. Any machine counts as a carcass. */
async function readSuspects(journal: Journal, news?: Entry[]): Promise<Record<'route' | 'carcass', Set<string>>> {
  const idsOn = async (type: 'route' | 'carcass' | 'machine', indexKey?: string): Promise<string[]> =>
    (await journal.list(type, indexKey)).map(({ id }) => id);
  if (!news) {
    return {
      route: new Set(await idsOn('route')),
      carcass: new Set([...(await idsOn('carcass')), ...(await idsOn('machine'))]),
    };
  }
  const suspects = { route: new Set<string>(), carcass: new Set<string>() };
  for (const entry of news) {
    if (entry.kind === 'hazard') suspects.route.add(entry.data.route.id);
    for (const { type, id } of changesOf(entry).map(sealedThing)) {
      if (type === 'route') suspects.route.add(id);
      if (type === 'carcass' || type === 'statblock' || type === 'machine') suspects.carcass.add(id);
      if (type !== 'carcassType') continue;
      const alike = [...(await idsOn('carcass', ofType(id))), ...(await idsOn('machine', called(id)))];
      for (const each of alike) suspects.carcass.add(each);
    }
  }
  return suspects;
}

async function sendAhead(journal: Journal, news?: Entry[]): Promise<void> {
  // Play leaves hidden things as they were, but an undone reveal hides one again.
  const changed = news?.filter(({ secrecy, tells }) => secrecy === 'gm' || tells === 'thing').flatMap(changesOf);
  const parcels = await packParcels(journal, changed);
  const sealed = parcels.map(async (parcel) => (await needsSealing(journal, parcel)) && readVersion(journal, parcel));
  const versions = await Promise.all(sealed);
  for (const [place, parcel] of parcels.entries()) {
    const version = versions[place];
    if (version) writeSeal(journal, parcel, version);
  }
}

/** Seals the secrets of all that has been revealed or is sent ahead, if this is the GM's phone and the GM has said yes on it. */
export async function updateSeals(journal: Journal): Promise<void> {
  if (!(await journal.seating()).maySeal) return;
  const news = await readNews(journal);
  const suspects = await readSuspects(journal, news);
  for (const id of suspects.route) {
    const route = await journal.thing('route', id);
    if (route && !route.secrecy && !route.removed) await sealRoute(journal, route);
  }
  for (const id of suspects.carcass) {
    const [carcass, machine] = await Promise.all([journal.thing('carcass', id), journal.thing('machine', id)]);
    // A wreck's carcass shares its machine's id, and may first be made on a player's phone.
    if (machine?.destroyed && !machine.secrecy) {
      if (await journal.thing('works', id)) await sealCarcass(journal, machine, carcass?.type ?? machine.name);
    } else if (carcass?.secretOrigin && !carcass.removed) await sealCarcass(journal, carcass, carcass.type);
  }
  const major = await readMajorSecret(journal);
  if (major.contents) await reseal(journal, major);
  await sendAhead(journal, news);
  const [latest] = (await journal.page({ limit: 1 })).entries;
  const sealedUpTo = latest?.entry.id;
  if (sealedUpTo !== journal.membership.sealedUpTo) await journal.amendMembership({ sealedUpTo });
}

/** Whether rolls use a seal in place of this phone's prep. For prep that it lacks, the answer hangs on no secret. */
export async function isSealedNewer(reader: Reader, kind: 'carcass' | 'route', id: string): Promise<boolean> {
  if (kind === 'carcass') {
    const carcass = await reader.thing('carcass', id);
    return !!carcass && !carcass.secrecy && !!(await readSealedStatblock(reader, carcass));
  }
  const [route, secret] = await Promise.all([reader.thing('route', id), readRouteSecret(reader, id)]);
  if (!route || !(await readSeal(reader, secret.subject))) return false;
  if (await isRouteKeyedElsewhere(reader, route)) return true;
  const own = (await reader.thing('keyring', id))?.keys;
  return secret.contents.some((key) => !own?.[key.id]) || !!(await readNewerSealed(reader, secret));
}
