import type { Data, Entry } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import { nameKey } from '../../log/text';
import { factAskedFor } from '../../log/things/questions';
import type { Thing } from '../../log/things/things';
import type { Journal, WriteOptions } from '../../storage/journal';
import { existing } from '../lookup';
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
  { id, data: { who, carcass } }: Entry<'dissection'>,
  question: string,
): Promise<void> {
  const findings = await withQuestionLeft(journal, id, (given) => nameKey(given.question) === nameKey(question));
  journal.write('question', { dissection: id, who, type: carcass.type, question }, { needs: [findings] });
}

/**
 * Spends a question on one fact of the carcass's statblock, or leaves it for the GM's phone if that is where the
 * statblock is. Returns false, spending nothing, if there is no such fact.
 */
export async function revealFact(journal: Journal, cut: Entry<'dissection'>, question: string): Promise<boolean> {
  const { carcass } = cut.data;
  const { statblock } = await readCutSecrets(journal, carcass);
  if (!statblock && !(await journal.seating()).mayGm) {
    await askGm(journal, cut, question.trim());
    return true;
  }
  const fact = factAskedFor(statblock?.facts ?? [], question);
  if (!fact) return false;
  const answer = { dissection: cut.id, type: carcass.type, question: fact.label, answer: fact.value };
  await recordAnswer(journal, answer, { tells: 'prep' });
  return true;
}
