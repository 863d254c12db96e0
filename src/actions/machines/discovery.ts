import type { Entry } from '../../log/entry';
import { BLANK_CARD, WITHHOLDABLE } from '../../log/folds/machines';
import { isOperable, OWN_SUPPLY, UNTRACED } from '../../rules/machines/power';
import type { Journal } from '../../storage/journal';
import { existing, fieldsOf, namedOf } from '../lookup';
import { publicName, trueName } from './looks';
import { type Card, isWithheld, readChain } from './machines';

/*
 * A machine can come to light a piece at a time: its look, its purpose, and each link of its power chain. Until then
 * its public card withholds those fields, and the GM reads them from its secret one.
 * Each function can be part of a larger reveal, `of`, and returns the entry that undoes the whole.
 */

/** A supply that has been removed is left out, since an undo could bring it back still hidden. */
function supplyAsSeen({ supply }: Card, isFed: boolean): Card['supply'] {
  return isFed || supply === OWN_SUPPLY ? supply : null;
}

/** `look` is what the table calls it until they learn its purpose. */
export async function revealLook(journal: Journal, id: string, look = '', of?: Entry): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  if (!card.secrecy) return of;
  const unknowns = isOperable(card) && { purpose: '', supply: UNTRACED, withheld: [...WITHHOLDABLE] };
  const set = { ...fieldsOf(BLANK_CARD, card), name: look || (await publicName(journal, card)), ...unknowns };
  const entry = journal.write(
    'machine',
    { id, name: set.name, created: true, set, accustomed: card.accustomed },
    { of, tells: 'thing' },
  );
  return of ?? entry;
}

export async function revealPurpose(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  if (!isWithheld(card, 'purpose')) return of;
  const set = { name: trueName(card), purpose: card.purpose };
  const entry = journal.write(
    'machine',
    { ...namedOf(card), set, disclosed: 'purpose' },
    { of, needs: [card], tells: 'thing' },
  );
  return of ?? entry;
}

/** Shows what feeds a machine, by its look alone. */
export async function revealSupply(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  if (!isWithheld(card, 'supply')) return of;
  const [, hidden] = await readChain(journal, card);
  const first = hidden ? await revealLook(journal, hidden.id, '', of) : of;
  const feeder = hidden && (await existing(journal, 'machine', hidden.id));
  const entry = journal.write(
    'machine',
    { ...namedOf(card), set: { supply: supplyAsSeen(card, !!feeder) }, feeder: feeder?.name, disclosed: 'supply' },
    { of: first, needs: [card, feeder], tells: 'thing' },
  );
  return first ?? entry;
}

function writeWhole(journal: Journal, card: Card, feeder: string | undefined, of?: Entry): Entry {
  const set = { ...fieldsOf(BLANK_CARD, card), supply: supplyAsSeen(card, !!feeder) };
  const data = { ...namedOf(card), created: true, set, accustomed: card.accustomed };
  return journal.write('machine', data, { of, needs: [feeder], tells: 'thing' });
}

/** Reveals all of a machine, and of everything that feeds it. */
export async function revealMachine(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const chain = await readChain(journal, await existing(journal, 'machine', id));
  let [first, feeder]: [Entry?, string?] = [of];
  // From the source down, since each card names the one that feeds it.
  for (const card of chain.toReversed()) {
    const entry: Entry | undefined =
      card.secrecy && writeWhole(journal, { ...card, name: await publicName(journal, card, chain) }, feeder, first);
    first ??= entry;
    if (card.withheld?.length)
      first = await revealSupply(journal, card.id, await revealPurpose(journal, card.id, first));
    feeder = entry?.id ?? card.origin;
  }
  return first;
}
