import type { Entry } from '../log/entry';
import { ofType } from '../log/folds/dissection';
import { changesOf } from '../log/kinds/all';
import { seal } from '../log/seal';
import { GM_SEAT } from '../log/seats';
import { present } from '../log/text';
import type { Thing } from '../log/things';
import type { Journal } from '../storage/journal';
import { BATCH } from '../storage/schema';
import { keyOf, readKeys, routeSeal } from './keys';
import { readSlot } from './lookup';
import { isKeptHere } from './rights';
import { carcassSeal, MAJOR_SEAL, openSeal } from './secrets';
import { isSame, readStatblock } from './statblocks';

/*
 * Seals are brought up to date just before a code is made, and at no other time. So no edit, reveal or undo has to
 * remember them, and nothing is sealed that the GM took back before showing a code.
 */

async function reseal(journal: Journal, subject: string, contents: unknown, about?: Thing): Promise<void> {
  if (isSame(await openSeal(journal, subject), contents)) return;
  journal.write('seal', { subject, ...seal(contents, journal.newId()) }, { needs: [about], quiet: true });
}

/** Every route of the GM's gets a seal, so that one with keys looks like one without. */
async function sealRoute(journal: Journal, route: Thing<'route'>): Promise<void> {
  const { keys } = await readKeys(journal, route);
  const isSealable =
    keys.length > 0 || (await isKeptHere(journal, route.keeper)) || (await journal.thing('seal', routeSeal(route.id)));
  const known = await journal.things(
    'hazard',
    keys.map(({ id }) => id),
  );
  const secret = keys.filter((_, index) => !known[index] || known[index].secrecy);
  if (isSealable) await reseal(journal, routeSeal(route.id), secret.map(keyOf), route);
}

/** Its type's statblock goes too, for the next one that a player names on the spot. */
async function sealCarcass(journal: Journal, carcass: Thing<'carcass'>): Promise<void> {
  if (!carcass.secretOrigin) return;
  for (const subject of present([carcass, carcass.type && { type: carcass.type }])) {
    await reseal(journal, carcassSeal(subject), await readStatblock(journal, subject), carcass);
  }
}

/** The entries written since the last code, with what any undo among them moved. Undefined before the first. */
async function readNews(journal: Journal): Promise<Entry[] | undefined> {
  const news: Entry[] = [];
  let after = journal.membership.sealedUpTo;
  if (!after) return undefined;
  while (after) {
    const { entries, next } = await journal.stretch({ after, limit: BATCH, oldestFirst: true });
    news.push(...entries.map(({ entry }) => entry));
    after = next;
  }
  const struck = await journal.entries(news.flatMap(({ kind, data }) => (kind === 'strike' ? data.entry : [])));
  const moved = await Promise.all(struck.map(async (target) => [target, ...(await journal.dependents(target.entry))]));
  return [...news, ...moved.flat().map(({ entry }) => entry)];
}

/** The ids of the routes and carcasses whose seals may be out of date. */
async function readSuspects(journal: Journal): Promise<Record<'route' | 'carcass', Set<string>>> {
  const news = await readNews(journal);
  const idsOn = async (type: 'route' | 'carcass', shelf?: string): Promise<string[]> =>
    (await journal.shelf(type, shelf)).map(({ id }) => id);
  if (!news || news.some(({ kind }) => kind === 'sealing' || kind === 'seat')) {
    return { route: new Set(await idsOn('route')), carcass: new Set(await idsOn('carcass')) };
  }
  const suspects = { route: new Set<string>(), carcass: new Set<string>() };
  for (const entry of news) {
    if (entry.kind === 'hazard') suspects.route.add(entry.data.route.id);
    for (const { type, id } of changesOf(entry)) {
      if (type === 'route') suspects.route.add(id);
      if (type === 'carcass' || type === 'statblock') suspects.carcass.add(id);
      if (type === 'carcassType') for (const each of await idsOn('carcass', ofType(id))) suspects.carcass.add(each);
    }
  }
  return suspects;
}

/** Seals the secrets of all that has been revealed, if this is the GM's phone and the GM has said yes. */
export async function updateSeals(journal: Journal): Promise<void> {
  const { seat, sealing } = await journal.seating();
  if (seat !== GM_SEAT || !sealing) return;
  const suspects = await readSuspects(journal);
  for (const id of suspects.route) {
    const route = await journal.thing('route', id);
    if (route && !route.secrecy && !route.removed) await sealRoute(journal, route);
  }
  for (const id of suspects.carcass) {
    const carcass = await journal.thing('carcass', id);
    if (carcass && !carcass.secrecy && !carcass.removed) await sealCarcass(journal, carcass);
  }
  const major = await readSlot(journal, 'major');
  if (major) await reseal(journal, MAJOR_SEAL, major.rows);
  const [latest] = (await journal.stretch({ limit: 1 })).entries;
  await journal.amendMembership({ sealedUpTo: latest?.entry.id });
}
