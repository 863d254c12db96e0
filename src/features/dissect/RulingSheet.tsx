import type { VNode } from 'preact';
import { ruleOnMajor } from '../../actions/dissection';
import { MAJOR_NAMES, MAJOR_WORDS } from '../../rules/dissection';
import { draft } from '../../state/drafts';
import { sheet } from '../../state/navigation';
import { isGm } from '../../state/view';
import { Choice, optionsOf } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { FormSheet } from '../../widgets/FormSheet';
import type { Found } from './DissectionResult';

export function RulingSheet({ entry, findings }: Found): VNode {
  const form = draft(`ruling.${entry.id}`, { result: findings.major?.result ?? 'nothing', text: '', component: '' });
  const { result, text, component } = form.value;
  const ruling = {
    result,
    text: text.trim() || MAJOR_WORDS[result],
    component: (result === 'component' && component.trim()) || undefined,
  };
  return (
    <FormSheet
      handle={sheet('ruling')}
      title="The GM’s word"
      form={form}
      save={(journal) => ruleOnMajor(journal, entry, ruling)}
    >
      {(isGm() || !findings.major) && (
        <Choice label="Result" options={optionsOf(MAJOR_NAMES)} {...form.bind('result')} />
      )}
      <Field label="What happens" placeholder="optional" {...form.bind('text')} />
      {result === 'component' && <Field label="Component" placeholder="optional" {...form.bind('component')} />}
    </FormSheet>
  );
}
