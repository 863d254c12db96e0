import { type Slot, SOLE } from '../log/folds/campaign';
import { Refusal } from '../log/refusal';
import type { Named } from '../log/schemas/fields';
import type { Identity, Thing, ThingType } from '../log/things/things';
import { DEFAULT_HOUSE, type House } from '../rules/house';
import type { Reader } from '../storage/reading/reader';

/** A thing that an action may act on. */
export async function existing<Type extends ThingType>(reader: Reader, type: Type, id: string): Promise<Thing<Type>> {
  const thing = await reader.thing(type, id);
  if (!thing) throw new Refusal(`That ${type} is no longer in the log. It may have been undone.`);
  if ('removed' in thing && thing.removed) throw new Refusal(`That ${type} has been removed.`);
  return thing;
}

export function namedOf({ id, name }: Named): Named {
  return { id, name };
}

/** A thing's own fields, for copying into an entry. */
export function fieldsOf<Fields extends object>(blank: Fields, thing: NoInfer<Fields>): Fields {
  return Object.fromEntries(Object.keys(blank).map((field) => [field, thing[field as keyof Fields]])) as Fields;
}

/** Write options for an edit: it needs the thing, and is as secret as the thing is. */
export function beside(thing: Identity): { needs: Identity[]; secrecy: Identity['secrecy'] } {
  return { needs: [thing], secrecy: thing.secrecy };
}

export async function readHouse(reader: Reader): Promise<House> {
  return fieldsOf(DEFAULT_HOUSE, (await reader.thing('house', SOLE)) ?? DEFAULT_HOUSE);
}

/** The campaign's stand-in for a stock table, if it has one that this reader may see. */
export async function readSlot(reader: Reader, slot: Slot): Promise<Thing<'table'> | undefined> {
  const table = await reader.thing('table', slot);
  return table?.removed ? undefined : table;
}
