import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordAnswer, revealFact } from '../../actions/questions';
import { readStatblock } from '../../actions/statblocks';
import { USUAL_FACTS } from '../../rules/dissection';
import { act } from '../../state/act';
import { draft } from '../../state/drafts';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { Sheet } from '../../widgets/Sheet';
import { Answers } from './Answers';
import type { Found } from './found';

export function AnswerSheet({ entry, findings }: Found): VNode {
  const handle = sheet('answer');
  const { carcass } = entry.data;
  const form = draft(`answer.${entry.id}`, { question: '', answer: '', type: carcass.type });
  const [unprepared, setUnprepared] = useState<string>();
  // Nothing comes back in player view, which must not learn what the statblock holds.
  const statblock = useQuery((reader) => readStatblock(reader, carcass), [entry.id]);
  const mayBePrepared = !!(carcass.id || carcass.type);
  const asked = findings.answers.map(({ question }) => question);
  const suggestions = [...new Set([...USUAL_FACTS, ...(statblock?.facts ?? []).map(({ label }) => label)])];

  function answered(): void {
    form.set({ question: '', answer: '' });
    if (asked.length + 1 >= findings.questions) handle.close();
  }
  async function ask(question: string): Promise<void> {
    form.set({ question });
    if (mayBePrepared)
      await act(
        (journal) => revealFact(journal, entry, question),
        (found) => (found ? answered() : setUnprepared(question)),
      );
  }
  const { question } = form.value;
  const askTyped = (): unknown => question.trim() && ask(question);
  const ready = form.value.answer.trim() !== '';
  const save = (): Promise<void> =>
    act((journal) => recordAnswer(journal, { dissection: entry.id, ...form.value }), answered);

  return (
    <Sheet
      handle={handle}
      title={`Question ${Math.min(findings.questions, asked.length + 1)} of ${findings.questions}`}
      form={form}
      actions={
        <Button look="strong" disabled={!ready} onClick={save}>
          Save answer
        </Button>
      }
    >
      <Answers answers={findings.answers} />
      <Choice
        label="Ask about"
        options={suggestions.filter((label) => !asked.includes(label)).map((label) => [label, label])}
        value={question}
        onChange={ask}
      />
      <div class="row asking">
        <Field label="Question" {...form.bind('question')} onEnter={askTyped} />
        {mayBePrepared && (
          <Button disabled={!question.trim()} onClick={askTyped}>
            Ask
          </Button>
        )}
      </div>
      {mayBePrepared && (
        <p class="muted" aria-live="polite">
          {unprepared === question
            ? 'Nothing is prepared under that name, and no question was spent. Ask the GM, and note the answer.'
            : 'Tap a fact or ask your own. If the GM prepared it, that spends a question.'}
        </p>
      )}
      <Field label="Answer" {...form.bind('answer')} onEnter={() => ready && save()} />
      {!carcass.type && (
        <Field isName label="Type, for the field guide" placeholder="gun drone" {...form.bind('type')} />
      )}
    </Sheet>
  );
}
