import type { Entry, Tells } from '../../log/entry';
import { OPERABLE } from '../../log/folds/machines';
import { areOwnSymptoms, symptomsFor } from '../../rules/machines/symptoms';
import type { TableRow } from '../../rules/tables/table';
import type { Journal } from '../../storage/journal';
import { beside, namedOf } from '../lookup';
import { lacksSecrets } from './custody';

/** A line from the GM's own table of symptoms is prep. */
export function toldBySymptoms(symptoms: string | undefined): Tells {
  return !!symptoms && areOwnSymptoms(symptoms) && 'prep';
}

/** Rewords every machine's symptoms from new rows, or from the stock ones. Returns the entry that undoes it all. */
export async function rewordSymptoms(
  journal: Journal,
  rows: readonly TableRow[] | undefined,
): Promise<Entry | undefined> {
  const cards = await journal.list('machine', OPERABLE);
  let first: Entry | undefined;
  // Public ones first, since they cannot be part of a secret entry.
  for (const card of cards.toSorted((one, other) => Number(!!one.secrecy) - Number(!!other.secrecy))) {
    const works =
      !card.destroyed &&
      !card.gmRuns &&
      !(await lacksSecrets(journal, card)) &&
      (await journal.thing('works', card.id));
    const symptoms = works && symptomsFor(works.health, card.power, rows, card);
    if (!symptoms || symptoms === card.symptoms) continue;
    const entry = journal.write(
      'machine',
      { ...namedOf(card), set: { symptoms } },
      { ...beside(card), of: first, quiet: true, tells: toldBySymptoms(symptoms) },
    );
    first ??= entry;
  }
  return first;
}
