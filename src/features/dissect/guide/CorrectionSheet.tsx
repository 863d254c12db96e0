import type { VNode } from 'preact';
import { correctAnswer } from '../../../actions/dissection/questions';
import type { Answer } from '../../../log/things/states';
import type { Thing } from '../../../log/things/things';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { Field } from '../../../ui/forms/Field';
import { announceEntry } from '../../../widgets/entries/announce';
import { FormSheet } from '../../../widgets/FormSheet';
import { RemoveButton } from '../../../widgets/RemoveButton';

export function CorrectionSheet({ page, noted }: { page: Thing<'guide'>; noted: Answer }): VNode {
  const handle = sheet('correction');
  const by = handle.subject;
  const form = draft(`correction.${by}`, { question: noted.question, answer: noted.answer, type: page.type });
  const changes = Object.fromEntries(Object.entries(form.changes).map(([field, text]) => [field, text.trim()]));
  const remove = (
    <RemoveButton
      name="that answer from the field guide"
      remove={(journal) => correctAnswer(journal, page.id, by, { answer: '' })}
      onRemoved={handle.close}
    />
  );
  return (
    <FormSheet
      handle={handle}
      title="Correct the field guide"
      form={form}
      invalid={!form.value.answer.trim()}
      save={(journal) => correctAnswer(journal, page.id, by, changes)}
      onSaved={announceEntry}
      extra={remove}
    >
      <Field label="Question" {...form.bind('question')} />
      <Field label="Answer" {...form.bind('answer')} />
      <Field isName label="Type" placeholder="gun drone" {...form.bind('type')} />
    </FormSheet>
  );
}
