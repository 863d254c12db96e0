import type { Data } from '../../log/entry';
import { SOLE } from '../../log/folds/campaign';
import { ofType } from '../../log/folds/dissection';
import type { StatblockFields } from '../../log/schemas/dissection';
import { unseal } from '../../log/seal';
import { nameKey } from '../../log/text';
import type { Identity } from '../../log/things/things';
import { type MajorRow, STOCK_MAJOR } from '../../rules/dissection/dissection';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { readSlot } from '../lookup';
import { readStatblock, readType } from './statblocks';

// Where the secrets of a cut are to be had: in this phone's own prep, under seal, or only on the GM's phone.

export type Carcass = Data<'dissection'>['carcass'];

export const MAJOR_SEAL = 'major';

export function carcassSeal({ id, type }: Pick<Carcass, 'id' | 'type'>): string {
  return id ? `carcass ${id}` : `type ${nameKey(type)}`;
}

/** It takes a journal, since no screen may open a seal. */
export async function openSeal<Contents>(journal: Journal, subject: string): Promise<Contents | undefined> {
  const sealed = (await journal.seating()).sealing && (await journal.thing('seal', subject));
  return sealed ? (unseal(sealed) as Contents) : undefined;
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

/** Undefined when it is the GM's, and on another phone. */
export async function readOwnStatblock(reader: Reader, carcass: Carcass): Promise<StatblockFields | undefined> {
  return (await isPreparedElsewhere(reader, carcass)) ? undefined : readStatblock(reader, carcass);
}

async function readCampaignRows(reader: Reader): Promise<readonly MajorRow[] | undefined> {
  const replaced = Object.values((await reader.thing('majorReplaced', SOLE))?.by ?? {}).includes(true);
  return replaced ? (await readSlot(reader, 'major'))?.rows : STOCK_MAJOR;
}

/** The major table in force, as far as this reader's own prep tells. */
export async function readMajorRows(reader: Reader, carcass?: Carcass): Promise<readonly MajorRow[] | undefined> {
  const statblock = await readOwnStatblock(reader, carcass ?? { name: '', type: '' });
  return statblock && (statblock.rows ?? readCampaignRows(reader));
}

export interface CutSecrets {
  /** Each is undefined if only the GM's phone has it. */
  statblock?: StatblockFields;
  rows?: readonly MajorRow[];
  /** Some of this came from under a seal. */
  sealed: boolean;
}

export async function readCutSecrets(journal: Journal, carcass: Carcass): Promise<CutSecrets> {
  const [own, ownRows] = await Promise.all([readOwnStatblock(journal, carcass), readCampaignRows(journal)]);
  const statblock = own ?? (await openSeal<StatblockFields>(journal, carcassSeal(carcass)));
  const rows = statblock && (statblock.rows ?? ownRows ?? (await openSeal<MajorRow[]>(journal, MAJOR_SEAL)));
  return { statblock, rows, sealed: !own || !ownRows };
}
