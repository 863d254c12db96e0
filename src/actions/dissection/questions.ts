import type { Data, Entry } from '../../log/entry';
import { changedFields, isEmpty } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import { nameKey } from '../../log/text';
import { factAskedFor } from '../../log/things/questions';
import type { Thing } from '../../log/things/things';
import type { Journal, WriteOptions } from '../../storage/journal';
import { existing } from '../lookup';
import { readCutCarcass } from './carcasses';
import { readCutSecrets } from './secrets';

async function withQuestionLeft(
  journal: Journal,
  dissection: string,
  isSame: (given: Thing<'findings'>['answers'][number]) => boolean,
): Promise<Thing<'findings'>> {
  const findings = await existing(journal, 'findings', dissection);
  if (findings.answers.some(isSame)) throw new Refusal('That has been asked and answered already.');
  if (findings.answers.length >= findings.questions) throw new Refusal('Every question has had its answer.');
  return findings;
}

export async function recordAnswer(
  journal: Journal,
  answer: Data<'answer'>,
  { tells }: WriteOptions = {},
): Promise<void> {
  const { answers } = await existing(journal, 'findings', answer.dissection);
  const asked = answers.find(
    ({ waiting, question }) => waiting && nameKey(question) === nameKey(answer.question),
  )?.asked;
  if (asked) {
    // The question was spent when it was left for the GM.
    journal.write('answer', { ...answer, asked }, { needs: [asked], tells });
    return;
  }
  const findings = await withQuestionLeft(
    journal,
    answer.dissection,
    (given) => given.question === answer.question && given.answer === answer.answer,
  );
  journal.write('answer', answer, { needs: [findings], tells });
}

async function askGm(
  journal: Journal,
  { id, data: { who } }: Entry<'dissection'>,
  type: string,
  question: string,
): Promise<void> {
  const findings = await withQuestionLeft(journal, id, (given) => nameKey(given.question) === nameKey(question));
  journal.write('question', { dissection: id, who, type, question }, { needs: [findings] });
}

/**
 * Spends a question on one fact of the carcass's statblock, or leaves it for the GM's phone if that is where the
 * statblock is. Returns false, spending nothing, if there is no such fact. `givenType` is for a carcass that had none.
 */
export async function revealFact(
  journal: Journal,
  cut: Entry<'dissection'>,
  question: string,
  givenType = '',
): Promise<boolean> {
  const known = await readCutCarcass(journal, cut);
  const carcass = { ...known, type: known.type || givenType };
  const { statblock } = await readCutSecrets(journal, carcass);
  if (!statblock && !(await journal.seating()).mayGm) {
    await askGm(journal, cut, carcass.type, question.trim());
    return true;
  }
  const fact = factAskedFor(statblock?.facts ?? [], question);
  if (!fact) return false;
  const answer = { dissection: cut.id, type: carcass.type, question: fact.label, answer: fact.value };
  await recordAnswer(journal, answer, { tells: 'prep' });
  return true;
}

/** Puts right an answer in the field guide, found by its page and the entry that gave it. */
export async function correctAnswer(
  journal: Journal,
  pageId: string,
  by: string,
  changes: Partial<Pick<Data<'correction'>, 'type' | 'question' | 'answer'>>,
): Promise<Entry | undefined> {
  const page = await journal.thing('guide', pageId);
  const noted = page?.answers.find((other) => other.by === by);
  const given = (await journal.entry(by))?.entry;
  if (!page || !noted || given?.kind !== 'answer') throw new Refusal('That answer has been moved or undone.');
  const was = { type: page.type, question: noted.question, answer: noted.answer };
  if (isEmpty(changedFields(was, changes))) return undefined;
  const data = { dissection: given.data.dissection, of: by, wasType: page.type, ...was, ...changes };
  return journal.write('correction', data, { needs: [by, noted.correctedBy] });
}
