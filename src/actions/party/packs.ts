import { changedFields, type Data, type Entry, isEmpty } from '../../log/entry';
import { routeLabel } from '../../log/folds/climbing';
import { GROUND, isOnGround, placeName, stacked, stackKey, stashed, stashName } from '../../log/folds/hauls';
import { Refusal } from '../../log/refusal';
import type { Named } from '../../log/schemas/fields';
import type { ItemFields } from '../../log/schemas/party';
import { type Lot, packOf, portionOf, type Stack } from '../../log/things/stacks';
import type { Route } from '../../log/things/states';
import type { Identity } from '../../log/things/things';
import { sum } from '../../rules/arithmetic';
import type { Goods } from '../../rules/goods';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { namedOf } from '../lookup';
import { enlist, storedCharacter } from './party';
import { lotNeeds, type Move, moveSalvage } from './salvage';

/** A stack, by where it is: in a character's pack, or at a `Place`. */
export interface Address {
  holder: string;
  key: string;
}

export async function readStack(reader: Reader, { holder, key }: Address): Promise<Stack | undefined> {
  return packOf(await reader.list('haul', stacked(holder, key)), holder)[0];
}

/** The stack in a pack that a haul is part of. */
export async function stackOfHaul(reader: Reader, who: string, haulId: string): Promise<Stack> {
  const haul = await reader.thing('haul', haulId);
  const stack = haul?.held[who] && (await readStack(reader, { holder: who, key: stackKey(haul) }));
  if (!stack) throw new Refusal('That has already been moved.');
  return stack;
}

async function stackWith(journal: Journal, address: Address, count: number): Promise<Stack> {
  const stack = await readStack(journal, address);
  if (!stack || stack.count < count) throw new Refusal('That has already been moved.');
  return stack;
}

export type Gain = Goods & ItemFields;

interface Origin {
  source?: string;
  /** The trade that brought it. */
  of?: Entry;
  /** The run that made it. */
  run?: string;
}

/** A run makes one product, however often it is asked for. */
export function productId(run: string): string {
  return `${run}p`;
}

/** Puts something that no dissection gave into a pack or a stash. */
export async function addItem(
  journal: Journal,
  holder: string,
  { name, count, inSlots, ...set }: Gain,
  { source = '', of, run }: Origin = {},
): Promise<Entry<'item'>> {
  const owner = isOnGround(holder) ? undefined : await enlist(journal, holder);
  const id = run ? productId(run) : journal.newId();
  if (run && (await journal.thing('haul', id))) throw new Refusal('That is already in a pack.');
  if (run && (await journal.entry(run))?.void) throw new Refusal('That run has been undone.');
  const gained = { by: owner ? namedOf(owner) : null, stash: stashName(holder), count, source, inSlots };
  return journal.write('item', { id, name, set, gained }, { of, needs: [owner, run], quiet: !!of });
}

/** Some or all of a stack. */
export interface Portion extends Address {
  count: number;
}

export interface Deal extends Pick<Move, 'to' | 'trade' | 'needs'> {
  /** What a trade brings back. */
  brings?: Gain[];
  /** Who gets that. Otherwise it goes to where the goods were. */
  carrier?: string;
}

async function ownerOf(journal: Journal, holder: string): Promise<Named | null> {
  return isOnGround(holder) ? null : namedOf(await storedCharacter(journal, holder));
}

/** Moves parts of stacks as one action. Its first entry speaks for them all, and needs every haul that they draw on. */
export async function moveStacks(
  journal: Journal,
  portions: readonly Portion[],
  { to, trade, needs = [], brings = [], carrier }: Deal,
  of?: Entry,
): Promise<Entry<'move'>> {
  const drawn = await Promise.all(
    portions.map(async ({ count, ...address }) => {
      const stack = await stackWith(journal, address, count);
      const [pieces, from] = [stack.each !== undefined || !!stack.major, await ownerOf(journal, address.holder)];
      return { lots: portionOf(stack, count), goods: { name: stack.name, count, pieces, from } };
    }),
  );
  const [lead, ...others] = drawn;
  const lots = drawn.flatMap((each) => each.lots);
  const [first, ...rest] = lots;
  if (!lead || !first) throw new Refusal('Choose how much to move.');
  const moveOf = ({ haul, holder, count }: Lot): Move => ({ haul: haul.id, slots: count, from: holder, to });
  const whole = {
    trade,
    total: lead.lots.length > 1 ? lead.goods.count : undefined,
    also: others.length > 0 ? others.map(({ goods }) => goods) : undefined,
    needs: [...lots.flatMap(lotNeeds), ...needs],
  };
  const entry = await moveSalvage(journal, { ...moveOf(first), ...whole }, of);
  for (const lot of rest) await moveSalvage(journal, { ...moveOf(lot), quiet: true }, of ?? entry);

  const place = carrier ?? entry.data.from?.id ?? stashed(placeName(first.haul, first.holder) || undefined);
  const source = trade?.partner ? `a trade with ${trade.partner}` : 'a trade';
  for (const gain of brings) await addItem(journal, place, gain, { source, of: entry });
  return entry;
}

export function moveStack(
  journal: Journal,
  address: Address,
  { count, ...deal }: Deal & Pick<Portion, 'count'>,
  of?: Entry,
): Promise<Entry<'move'>> {
  return moveStacks(journal, [{ ...address, count }], deal, of);
}

/** Puts all that lies at a place into one pack. */
export async function takeAll(journal: Journal, holder: string, who: string): Promise<Entry<'move'>> {
  const stacks = packOf(await journal.list('haul', holder), holder).toReversed();
  if (stacks.length === 0) throw new Refusal('That has already been moved.');
  const portions = stacks.map(({ key, count }) => ({ holder, key, count }));
  return moveStacks(journal, portions, { to: who });
}

/** Leaves part of a stack at a route, which names the place unless it is hidden. A sketch has no `origin` yet. */
export function dropAtRoute(
  journal: Journal,
  address: Address,
  count: number,
  route: Route & Partial<Identity>,
): Promise<Entry<'move'>> {
  const place = route.secrecy ? { to: GROUND } : { to: stashed(routeLabel(route)), needs: [route.origin] };
  return moveStack(journal, address, { count, ...place });
}

/** One holder's part of a haul, as it stands. */
async function shareOf(journal: Journal, { haul, holder, count }: Lot): Promise<Data<'item'>['share']> {
  const { id, source, room, description, each } = haul;
  const by = await ownerOf(journal, holder);
  const was = { ...(description !== undefined && { description }), ...(each !== undefined && { each }) };
  return { haul: id, by, stash: stashName(holder), count, source, room, was };
}

/** Renames or describes a stack. Where some of a haul is elsewhere, this part is split off and the rest stays as it is. */
export async function editStack(
  journal: Journal,
  address: Address,
  fields: Data<'item'>['set'],
): Promise<Entry | undefined> {
  let first: Entry | undefined;
  for (const lot of (await stackWith(journal, address, 1)).lots) {
    const { haul, count } = lot;
    const set = changedFields({ description: '', each: 1, ...haul }, fields);
    if (isEmpty(set)) continue;
    const share = count < sum(Object.values(haul.held)) ? await shareOf(journal, lot) : undefined;
    const needs = [haul, haul.pick?.by, ...(share ? lotNeeds(lot) : [])];
    const edit = { id: share ? journal.newId() : haul.id, name: haul.name, set, share };
    const entry = journal.write('item', edit, { of: first, needs, quiet: !!first });
    first ??= entry;
  }
  return first;
}
