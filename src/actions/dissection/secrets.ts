import type { Data } from '../../log/entry';
import { SOLE } from '../../log/folds/campaign';
import { BLANK_STATBLOCK, ofType } from '../../log/folds/dissection';
import type { StatblockFields } from '../../log/schemas/dissection';
import { GM_SEAT } from '../../log/seats';
import { nameKey, singular } from '../../log/text';
import type { Identity, ThingRef } from '../../log/things/things';
import { type MajorRow, STOCK_MAJOR } from '../../rules/dissection/dissection';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { readNewerSealed, readSeal, type Secret } from '../game/seals';
import { fieldsOf, readSlot } from '../lookup';
import { overlaid, readStatblock, readType } from './statblocks';

// Where the secrets of a cut are to be had: in this phone's own prep, under seal, or only on the GM's phone.

export type Carcass = Data<'dissection'>['carcass'];

function carcassSeal({ id, type }: Pick<Carcass, 'id' | 'type'>): string {
  return id ? `carcass ${id}` : `type ${nameKey(type)}`;
}

export async function readTypeSecret(reader: Reader, type: string): Promise<Secret<StatblockFields>> {
  const sources: ThingRef[] = [{ type: 'carcassType', id: nameKey(type) }];
  return { subject: carcassSeal({ type }), contents: await readStatblock(reader, { type }), sources };
}

/** Where a carcass differs from its type. */
export async function readOverlaySecret(reader: Reader, id: string): Promise<Secret<StatblockFields>> {
  const contents = fieldsOf(BLANK_STATBLOCK, (await reader.thing('statblock', id)) ?? BLANK_STATBLOCK);
  return { subject: carcassSeal({ id, type: '' }), contents, sources: [{ type: 'statblock', id }], isOverlay: true };
}

/** In the form that its seal has: one from 1.3 holds the whole statblock. */
export async function readCarcassSecret(reader: Reader, id: string, type: string): Promise<Secret<StatblockFields>> {
  const overlay = await readOverlaySecret(reader, id);
  const sealed = await readSeal(reader, overlay.subject);
  if (!sealed || sealed.overlay) return overlay;
  const sources = [...overlay.sources, ...(await readTypeSecret(reader, type)).sources];
  return { subject: overlay.subject, contents: await readStatblock(reader, { id, type }), sources };
}

export async function readMajorSecret(reader: Reader): Promise<Secret<readonly MajorRow[] | undefined>> {
  const contents = (await readSlot(reader, 'major'))?.rows;
  return { subject: 'major', contents, sources: [{ type: 'table', id: 'major' }] };
}

function isOthers({ secrecy, secretOrigin }: Identity): boolean {
  return !secrecy && !secretOrigin;
}

/** On a player's phone it rests on public entries alone, so it is the same whether or not the GM prepared any secret. */
async function isPreparedElsewhere(reader: Reader, { id, type }: Carcass): Promise<boolean> {
  const prepared = id ? await reader.thing('carcass', id) : undefined;
  if (prepared?.keeper) return isOthers(prepared);
  const { hasGm, mayGm } = await reader.seating();
  // A wreck has no keeper, but its machine was the GM's.
  if (prepared) return !mayGm;
  if (!type || !hasGm) return false;
  const [alike] = await reader.list('carcass', ofType(type), 1);
  // A phone can take the GM's seat without the GM's prep.
  return !!alike && (!mayGm || (isOthers(alike) && !(await readType(reader, type))));
}

/** The statblock in force, if any of it has to come from under a seal. No screen may show it. */
export async function readSealedStatblock(reader: Reader, carcass: Carcass): Promise<StatblockFields | undefined> {
  const { sealing, seat } = await reader.seating();
  if (!sealing) return undefined;
  const isElsewhere = await isPreparedElsewhere(reader, carcass);
  if (isElsewhere ? !(await readSeal(reader, carcassSeal(carcass))) : seat !== GM_SEAT) return undefined;
  const type = await readTypeSecret(reader, carcass.type);
  const own = carcass.id ? await readCarcassSecret(reader, carcass.id, carcass.type) : undefined;
  const [newerType, newerOwn] = [await readNewerSealed(reader, type), own && (await readNewerSealed(reader, own))];
  if (!isElsewhere && !newerType && !newerOwn) return undefined;
  const overlay = newerOwn ?? own?.contents;
  return own && !own.isOverlay ? overlay : overlaid(newerType ?? type.contents, overlay);
}

/** Undefined when it is the GM's and on another phone, or another phone has sealed a newer one. */
export async function readOwnStatblock(reader: Reader, carcass: Carcass): Promise<StatblockFields | undefined> {
  if ((await isPreparedElsewhere(reader, carcass)) || (await readSealedStatblock(reader, carcass))) return undefined;
  return readStatblock(reader, carcass);
}

/** The campaign's major table: this phone's own unless a seal outranks that. */
async function readCampaignRows(reader: Reader): Promise<Partial<Record<'own' | 'sealed', readonly MajorRow[]>>> {
  const replaced = Object.values((await reader.thing('majorReplaced', SOLE))?.by ?? {}).includes(true);
  if (!replaced) return { own: STOCK_MAJOR };
  const secret = await readMajorSecret(reader);
  const sealed = await readNewerSealed(reader, secret);
  return sealed ? { sealed } : { own: secret.contents };
}

/** The major table in force, as far as this reader's own prep tells. */
export async function readMajorRows(reader: Reader, carcass?: Carcass): Promise<readonly MajorRow[] | undefined> {
  const statblock = await readOwnStatblock(reader, carcass ?? { name: '', type: '' });
  return statblock && (statblock.rows ?? (await readCampaignRows(reader)).own);
}

export interface CutSecrets {
  /** Each is undefined if only the GM's phone has it. */
  statblock?: StatblockFields;
  rows?: readonly MajorRow[];
  /** Some of this came from under a seal. */
  sealed: boolean;
}

/** Another phone's prep knows "rust mites" as "rust mite". */
async function asPrepared(reader: Reader, carcass: Carcass): Promise<Carcass> {
  const type = singular(carcass.type);
  if (carcass.id || type === carcass.type || (await isPreparedElsewhere(reader, carcass))) return carcass;
  return (await isPreparedElsewhere(reader, { ...carcass, type })) ? { ...carcass, type } : carcass;
}

/** It takes a journal, since no screen may open a seal. */
export async function readCutSecrets(journal: Journal, typed: Carcass): Promise<CutSecrets> {
  const carcass = await asPrepared(journal, typed);
  const [own, table] = await Promise.all([readOwnStatblock(journal, carcass), readCampaignRows(journal)]);
  const statblock = own ?? (await readSealedStatblock(journal, carcass));
  const rows = statblock && (statblock.rows ?? table.own ?? table.sealed);
  return { statblock, rows, sealed: !own || !table.own };
}
