import { called, fedBy } from '../../log/folds/machines';
import { nameKey } from '../../log/text';
import { ROLE_NAMES } from '../../rules/machines/power';
import type { Reader } from '../../storage/reading/reader';
import { type Card, CORE_OF, isWithheld } from './machines';

// While the table knows a machine by its look alone, no other words may give its name away.

/** What the GM's notes call it, though the table may know it only by its look. */
export function trueName(card: Card): string {
  return (isWithheld(card, 'purpose') && card.secretName) || card.name;
}

/** The name without the number that a calf is given. */
export function familyOf(name: string): string {
  return name.replace(/ \d+$/, '');
}

function bare(name: string): string {
  return familyOf(name).replace(/^(the|an?) /i, '');
}

function literally(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** Puts a machine's look in place of its true name, and of "the glider" for a Self-catapulting glider. */
export function inTablesWords(text: string, card: Card): string {
  const name = bare(trueName(card));
  if (trueName(card) === card.name || !name) return text;
  const noun = / of /i.test(name) ? name : name.slice(name.lastIndexOf(' ') + 1);
  const mention = new RegExp(
    `(^|\\P{L})${literally(name)}(?=s?(?!\\p{L}))|(\\bthe )${literally(noun)}(?!\\p{L})`,
    'giu',
  );
  return text.replace(mention, (_mention, before, article) => (before ?? article) + bare(card.name));
}

/** What to call a card as it comes out of hiding, `along` with others. It may be named after a machine that is unknown. */
export async function publicName(reader: Reader, card: Card, along: readonly Card[] = []): Promise<string> {
  if (!card.secrecy) return card.name;
  const isKnown = (other: Card): boolean =>
    along.some(({ id }) => id === other.id) || (!other.secrecy && trueName(other) === other.name);
  const fed = await reader.list('machine', fedBy(card.id));
  if (fed.some((other) => !isKnown(other) && nameKey(card.name).includes(nameKey(bare(trueName(other))))))
    return ROLE_NAMES[card.role];
  if (!card.name.startsWith(CORE_OF)) return card.name;
  // Its machine may since have been renamed, disconnected or removed.
  const namesake = card.name.slice(CORE_OF.length);
  const isNamedForKnown =
    along.some((other) => trueName(other) === namesake) ||
    (await reader.list('machine', called(namesake))).some(({ secrecy }) => !secrecy);
  return isNamedForKnown ? card.name : ROLE_NAMES[card.role];
}
