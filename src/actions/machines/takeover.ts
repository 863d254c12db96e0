import { changedFields } from '../../log/entry';
import { BLANK_WORKS } from '../../log/folds/machines';
import { Refusal } from '../../log/refusal';
import type { Fuse } from '../../log/schemas/machines';
import { range } from '../../rules/arithmetic';
import { rollTotal } from '../../rules/dice/dice';
import { GROANING_ROW } from '../../rules/machines/catastrophe';
import { FULL_HEALTH } from '../../rules/machines/health';
import { isOperable, USUAL_SPIRIT_HD } from '../../rules/machines/power';
import { blueprintFor } from '../../rules/machines/stock-machines';
import { midSentence } from '../../rules/names';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { existing, namedOf } from '../lookup';
import { lacksSecrets } from './custody';
import { type Card, designOf, symptomsOf } from './machines';
import type { Fuses } from './mishaps';
import { toldBySymptoms } from './symptoms';

/** The Health that gives the symptoms on a machine's card, if any does. */
export async function healthBySymptoms(reader: Reader, card: Card): Promise<number | undefined> {
  for (const health of range(0, FULL_HEALTH).reverse()) {
    if ((await symptomsOf(reader, card, health)) === card.symptoms) return health;
  }
  return undefined;
}

/** Takes the GM's word for the secrets that this phone lacks, so that the machine can be run from here. */
export async function takeOverMachine(journal: Journal, id: string, health: number, burning: Fuse[]): Promise<void> {
  const [card, works] = [await existing(journal, 'machine', id), await journal.thing('works', id)];
  if (!(await lacksSecrets(journal, card)))
    throw new Refusal(`This phone already has the secrets of ${midSentence(card.name)}.`);
  const about = namedOf(card);
  const options = { needs: [card, works], secrecy: 'gm' as const };
  if (!isOperable(card)) {
    const spiritHp = card.role === 'core' ? journal.roll(rollTotal('spirit', USUAL_SPIRIT_HD, 8), 'app').outcome : 0;
    journal.write('works', { ...about, set: { spiritHp }, recalled: true }, options);
    return;
  }

  const fuses: Fuses = Object.fromEntries(Object.keys(works?.fuses ?? {}).map((fuse) => [fuse, null]));
  for (const fuse of burning) fuses[journal.newId({ secret: true })] = fuse;
  const stock = works ? {} : changedFields(BLANK_WORKS, { ...BLANK_WORKS, ...designOf(blueprintFor(card.name)).works });
  const shown = {
    symptoms: await symptomsOf(journal, card, health),
    groaning: burning.some(({ row }) => row === GROANING_ROW),
  };
  const of = journal.write(
    'machine',
    { ...about, set: shown },
    { needs: [card], tells: toldBySymptoms(shown.symptoms) },
  );
  journal.write('works', { ...about, set: { ...stock, health }, fuses, recalled: true }, { ...options, of });
}
