import type { Entry } from '../../log/entry';
import { BLANK_CARD, WITHHOLDABLE } from '../../log/folds/machines';
import { isOperable, OWN_SUPPLY, ROLE_NAMES, UNTRACED } from '../../rules/machines/power';
import type { Journal } from '../../storage/journal';
import { existing, fieldsOf, namedOf } from '../lookup';
import { type Card, isWithheld, readChain } from './machines';

/*
 * A machine can come to light a piece at a time: its look, its purpose, and each link of its power chain. Until then
 * its public card withholds those fields, and the GM reads them from its secret one.
 * Each function can be part of a larger reveal, `of`, and returns the entry that undoes the whole.
 */

/** What the GM's notes call it, though the table may know it only by its look. */
export function trueName(card: Card): string {
  return (isWithheld(card, 'purpose') && card.secretName) || card.name;
}

/** A supply that has been removed is left out, since an undo could bring it back still hidden. */
function supplyAsSeen({ supply }: Card, isFed: boolean): Card['supply'] {
  return isFed || supply === OWN_SUPPLY ? supply : null;
}

/** `look` is what the table calls it until they learn its purpose. */
export async function revealLook(journal: Journal, id: string, look = '', of?: Entry): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  if (!card.secrecy) return of;
  const unknowns = isOperable(card) && { purpose: '', supply: UNTRACED, withheld: [...WITHHOLDABLE] };
  const set = { ...fieldsOf(BLANK_CARD, card), name: look || card.name, ...unknowns };
  const entry = journal.write(
    'machine',
    { id, name: set.name, created: true, set, accustomed: card.accustomed },
    { of },
  );
  return of ?? entry;
}

export async function revealPurpose(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  if (!isWithheld(card, 'purpose')) return of;
  const set = { name: trueName(card), purpose: card.purpose };
  const entry = journal.write('machine', { ...namedOf(card), set, disclosed: 'purpose' }, { of, needs: [card] });
  return of ?? entry;
}

/** What the table calls a machine's feeder once it is traced. A core that was fitted in hiding is named after its machine. */
export function lookOf(feeder: Card, fed: Card): string {
  const isTelltale = feeder.secrecy && trueName(fed) !== fed.name && feeder.name.includes(trueName(fed));
  return isTelltale ? ROLE_NAMES[feeder.role] : feeder.name;
}

/** Shows what feeds a machine, by its look alone. */
export async function revealSupply(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const card = await existing(journal, 'machine', id);
  if (!isWithheld(card, 'supply')) return of;
  const [, hidden] = await readChain(journal, card);
  const first = hidden ? await revealLook(journal, hidden.id, lookOf(hidden, card), of) : of;
  const feeder = hidden && (await existing(journal, 'machine', hidden.id));
  const entry = journal.write(
    'machine',
    { ...namedOf(card), set: { supply: supplyAsSeen(card, !!feeder) }, feeder: feeder?.name, disclosed: 'supply' },
    { of: first, needs: [card, feeder] },
  );
  return first ?? entry;
}

function writeWhole(journal: Journal, card: Card, feeder: string | undefined, of?: Entry): Entry {
  const set = { ...fieldsOf(BLANK_CARD, card), supply: supplyAsSeen(card, !!feeder) };
  const data = { ...namedOf(card), created: true, set, accustomed: card.accustomed };
  return journal.write('machine', data, { of, needs: [feeder] });
}

/** Reveals all of a machine, and of everything that feeds it. */
export async function revealMachine(journal: Journal, id: string, of?: Entry): Promise<Entry | undefined> {
  const chain = await readChain(journal, await existing(journal, 'machine', id));
  let [first, feeder]: [Entry?, string?] = [of];
  // From the source down, since each card names the one that feeds it.
  for (const card of chain.reverse()) {
    const entry: Entry | undefined = card.secrecy && writeWhole(journal, card, feeder, first);
    first ??= entry;
    if (card.withheld?.length)
      first = await revealSupply(journal, card.id, await revealPurpose(journal, card.id, first));
    feeder = entry?.id ?? card.origin;
  }
  return first;
}
