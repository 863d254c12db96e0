import type { Entry } from '../../log/entry';
import { ofType } from '../../log/folds/dissection';
import { called } from '../../log/folds/machines';
import { changesOf } from '../../log/kinds/all';
import { seal } from '../../log/seal';
import { GM_SEAT } from '../../log/seats';
import { present } from '../../log/text';
import type { Thing } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import { BATCH } from '../../storage/schema';
import { isRouteKeyedElsewhere, keyOf, readKeys, routeSeal } from '../climbing/keys';
import { carcassSeal, MAJOR_SEAL, openSeal } from '../dissection/secrets';
import { isSame } from '../dissection/statblock-edits';
import { readStatblock } from '../dissection/statblocks';
import { readSlot } from '../lookup';
import { isKeptHere } from './seats';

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
  const wasSealed = await journal.thing('seal', routeSeal(route.id));
  // A GM's phone without the prep must not tell the others that there are no keys.
  if (!wasSealed && (await isRouteKeyedElsewhere(journal, route))) return;
  const { keys } = await readKeys(journal, route);
  const isSealable = wasSealed || keys.length > 0 || (await isKeptHere(journal, route.keeper));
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

/** A wreck's carcass shares its machine's id, and may first be made on a player's phone. */
async function sealWreck(journal: Journal, machine: Thing<'machine'>): Promise<void> {
  if (!(await journal.thing('works', machine.id))) return;
  const wreck = (await journal.thing('carcass', machine.id)) ?? { id: machine.id, type: machine.name };
  await reseal(journal, carcassSeal(wreck), await readStatblock(journal, wreck), machine);
}

/** The entries written since the last code, with what any undo among them moved. Undefined before the first. */
async function readNews(journal: Journal): Promise<Entry[] | undefined> {
  const news: Entry[] = [];
  let after = journal.membership.sealedUpTo;
  if (!after) return undefined;
  while (after) {
    const { entries, next } = await journal.page({ after, limit: BATCH, oldestFirst: true });
    news.push(...entries.map(({ entry }) => entry));
    after = next;
  }
  const struck = await journal.entries(news.flatMap(({ kind, data }) => (kind === 'strike' ? data.entry : [])));
  const moved = await Promise.all(struck.map(async (target) => [target, ...(await journal.dependents(target.entry))]));
  return [...news, ...moved.flat().map(({ entry }) => entry)];
}

/** The ids of the routes and carcasses whose seals may be out of date. Any machine counts as a carcass. */
async function readSuspects(journal: Journal): Promise<Record<'route' | 'carcass', Set<string>>> {
  const news = await readNews(journal);
  const idsOn = async (type: 'route' | 'carcass' | 'machine', indexKey?: string): Promise<string[]> =>
    (await journal.list(type, indexKey)).map(({ id }) => id);
  if (!news || news.some(({ kind }) => kind === 'sealing' || kind === 'seat')) {
    return {
      route: new Set(await idsOn('route')),
      carcass: new Set([...(await idsOn('carcass')), ...(await idsOn('machine'))]),
    };
  }
  const suspects = { route: new Set<string>(), carcass: new Set<string>() };
  for (const entry of news) {
    if (entry.kind === 'hazard') suspects.route.add(entry.data.route.id);
    for (const { type, id } of changesOf(entry)) {
      if (type === 'route') suspects.route.add(id);
      if (type === 'carcass' || type === 'statblock' || type === 'machine') suspects.carcass.add(id);
      if (type !== 'carcassType') continue;
      const alike = [...(await idsOn('carcass', ofType(id))), ...(await idsOn('machine', called(id)))];
      for (const each of alike) suspects.carcass.add(each);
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
    const [carcass, machine] = await Promise.all([journal.thing('carcass', id), journal.thing('machine', id)]);
    if (machine?.destroyed && !machine.secrecy) await sealWreck(journal, machine);
    else if (carcass && !carcass.secrecy && !carcass.removed) await sealCarcass(journal, carcass);
  }
  const major = await readSlot(journal, 'major');
  if (major) await reseal(journal, MAJOR_SEAL, major.rows);
  const [latest] = (await journal.page({ limit: 1 })).entries;
  const sealedUpTo = latest?.entry.id;
  if (sealedUpTo !== journal.membership.sealedUpTo) await journal.amendMembership({ sealedUpTo });
}
