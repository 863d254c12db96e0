import type { VNode } from 'preact';
import { settleByHand, type Waiting } from '../../actions/game/waiting';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { Field } from '../../ui/forms/Field';
import { RulingSheet } from '../carcasses/RulingSheet';
import { FormSheet } from '../FormSheet';
import { ChangeClimb } from './ChangeClimb';

function ChangeAnswer({ item, title }: { item: Waiting & { kind: 'question' }; title: string }): VNode {
  const form = draft(`waiting.${item.entry.id}`, { answer: item.proposal ?? '' });
  const proposal = form.value.answer.trim();
  return (
    <FormSheet
      handle={sheet('waiting')}
      title="The GM’s word"
      form={form}
      saveLabel={proposal ? 'Save' : 'I answered aloud'}
      save={(journal) => settleByHand(journal, { ...item, proposal })}
    >
      <p class="muted">{title}</p>
      <Field label="Answer" lines={2} placeholder="optional, for the log" {...form.bind('answer')} />
    </FormSheet>
  );
}

/** Makes a waiting result match what was said at the table, and settles it. */
export function ChangeSheet({ item, title }: { item: Waiting; title: string }): VNode {
  if (item.kind === 'climb') return <ChangeClimb handle={sheet('waiting')} item={item} />;
  if (item.kind === 'question') return <ChangeAnswer item={item} title={title} />;
  return <RulingSheet handle={sheet('waiting')} entry={item.entry} major={item.proposal} />;
}
