import type { VNode } from 'preact';
import { readComponentName, readOverruleWarning, ruleOnMajor } from '../../actions/dissection/rulings';
import type { Entry } from '../../log/entry';
import type { Major } from '../../log/schemas/dissection';
import { cutInWords } from '../../log/words/settling';
import { MAJOR_NAMES, MAJOR_WORDS } from '../../rules/dissection/dissection';
import { draft } from '../../state/choices/drafts';
import type { SheetHandle } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import { Choice, optionsOf } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { FormSheet } from '../FormSheet';

interface RulingSheetProps {
  handle: SheetHandle;
  entry: Entry<'dissection'>;
  /** The result that stands, or that the GM's prep gives. */
  major: Major | null | undefined;
}

export function RulingSheet({ handle, entry, major }: RulingSheetProps): VNode {
  const form = draft(`ruling.${entry.id}`, {
    result: major?.result ?? 'nothing',
    text: major?.text ?? '',
    component: major?.component ?? '',
  });
  const [usualName, warning] =
    useQuery(
      (reader) => Promise.all([readComponentName(reader, entry), readOverruleWarning(reader, entry)]),
      [entry.id],
    ) ?? [];
  const { result, component } = form.value;
  // The words that stand describe the result that stands, so another result starts from its own.
  const text = form.changes.text ?? (result === major?.result ? major.text : MAJOR_WORDS[result]);
  const ruling = {
    result,
    text: text.trim() || MAJOR_WORDS[result],
    component: (result === 'component' && component.trim()) || undefined,
  };
  return (
    <FormSheet
      handle={handle}
      title="The GM’s word"
      form={form}
      save={(journal) => ruleOnMajor(journal, entry, ruling)}
    >
      <p class="muted">{cutInWords(entry.data)}</p>
      {(isGm() || !entry.data.major) && (
        <Choice label="Result" options={optionsOf(MAJOR_NAMES)} {...form.bind('result')} />
      )}
      {warning && result !== 'component' && (
        <p class="tone-bad toned" role="alert">
          {warning}
        </p>
      )}
      <Field label="What happens" lines={2} placeholder="optional" {...form.bind('text')} value={text} />
      {result === 'component' && (
        <Field label="Component" placeholder={usualName || 'optional'} {...form.bind('component')} />
      )}
    </FormSheet>
  );
}
