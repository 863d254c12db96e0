import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readCutCarcass } from '../../../actions/dissection/carcasses';
import { recordAnswer, revealFact } from '../../../actions/dissection/questions';
import type { Carcass } from '../../../actions/dissection/secrets';
import { readStatblock } from '../../../actions/dissection/statblocks';
import { nameKey, present } from '../../../log/text';
import { USUAL_FACTS } from '../../../rules/dissection/dissection';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { seating } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { Sheet } from '../../../widgets/Sheet';
import { Answers } from '../guide/Answers';
import { withFactsOnly } from '../guide/guide';
import type { Found } from './found';

function Questioning({ entry, findings, carcass }: Found & { carcass: Carcass }): VNode {
  const handle = sheet('answer');
  const waiting = findings.answers.flatMap((given) => (given.waiting ? given.question : []));
  const left = findings.questions - findings.answers.length;
  const form = draft(`answer.${entry.id}`, {
    question: (left === 0 && waiting[0]) || '',
    answer: '',
    type: carcass.type,
  });
  const [unprepared, setUnprepared] = useState<string>();
  const type = form.value.type.trim();
  // No statblock comes back in player view, which must not learn what it holds.
  const statblock = useQuery((reader) => readStatblock(reader, { ...carcass, type }), [type]);
  const page = withFactsOnly(
    useQuery(async (reader) => (type ? reader.thing('guide', nameKey(type)) : undefined), [type]),
  );
  const mayBePrepared = left > 0 && !!(carcass.id || type);
  const { mayGm, sealing } = seating();
  const isLeftForGm = !mayGm && !sealing && !!carcass.id;
  const asked = findings.answers.map(({ question }) => question);
  const known = page?.answers.filter(({ question }) => !asked.includes(question)) ?? [];
  const labels = [...(statblock?.facts ?? []).map(({ label }) => label), ...known.map(({ question }) => question)];
  const suggestions = present([...new Set([...USUAL_FACTS, ...labels])]);
  const unasked = left > 0 ? suggestions.filter((label) => !asked.includes(label)) : [];

  function answered(wasSpent = false): void {
    form.set({ question: '', answer: '' });
    if (wasSpent ? left === 0 && waiting.length === 1 : left <= 1) handle.close();
  }
  async function ask(question: string): Promise<void> {
    form.set({ question });
    if (mayBePrepared && !waiting.includes(question))
      await act(
        (journal) => revealFact(journal, entry, question, type),
        (found) => (found ? answered() : setUnprepared(question)),
      );
  }
  const { question } = form.value;
  const askTyped = (): unknown => question.trim() && ask(question);
  const ready = form.value.answer.trim() !== '';
  const save = (): Promise<void> =>
    act(
      (journal) => recordAnswer(journal, { dissection: entry.id, ...form.value, type }),
      () => answered(waiting.includes(question)),
    );

  return (
    <Sheet
      handle={handle}
      title={left > 0 ? `Question ${asked.length + 1} of ${findings.questions}` : 'The GM’s answer'}
      form={form}
      actions={
        <Button look="strong" disabled={!ready} onClick={save}>
          Save answer
        </Button>
      }
    >
      {left > 0 && <Answers answers={findings.answers} />}
      {!carcass.type && (
        <Field isName label="Type, for the field guide" placeholder="gun drone" {...form.bind('type')} />
      )}
      <Choice
        label={left > 0 ? 'Ask about' : 'Question'}
        options={[...waiting, ...unasked].map((label) => [label, label])}
        value={question}
        onChange={ask}
      />
      {left > 0 && (
        <div class="row asking">
          <Field label="Question" {...form.bind('question')} onEnter={askTyped} />
          {mayBePrepared && (
            <Button disabled={!question.trim()} onClick={askTyped}>
              Ask
            </Button>
          )}
        </div>
      )}
      {mayBePrepared && (
        <p class="muted" aria-live="polite">
          {unprepared === question
            ? 'The GM has not written that one down, so you still have your question. Ask aloud, and note the answer.'
            : `Tap a fact or ask your own. ${isLeftForGm ? 'That spends a question, and the GM answers aloud.' : 'If the GM prepared it, that spends a question.'}`}
        </p>
      )}
      <Field label="Answer" {...form.bind('answer')} onEnter={() => ready && save()} />
      {left > 0 && known.length > 0 && (
        <div>
          <h3 class="label">Already known of {page?.type}</h3>
          <Answers answers={known} />
        </div>
      )}
    </Sheet>
  );
}

export function AnswerSheet(found: Found): VNode | null {
  const carcass = useQuery((reader) => readCutCarcass(reader, found.entry), [found.entry.id]);
  return carcass ? <Questioning {...found} carcass={carcass} /> : null;
}
