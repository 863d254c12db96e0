import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type GmsWord, noteGmsWord, readRunOf } from '../../../actions/machines/gms-word';
import type { Entry } from '../../../log/entry';
import { draft } from '../../../state/choices/drafts';
import { showResult } from '../../../state/choices/shown';
import { useQuery } from '../../../state/reading/query';
import { act } from '../../../state/writing/act';
import { Button } from '../../../ui/Button';
import { Chip } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { Stepper } from '../../../ui/forms/Stepper';

const VERDICTS: [GmsWord['verdict'], string][] = [
  ['good', 'It works'],
  ['bad', 'It goes wrong'],
  ['catastrophe', 'A catastrophe'],
];

/** What a GM who keeps to paper says to a called die, logged in one tap. */
export function GmsWordButtons({ call }: { call: Entry<'roll'> }): VNode | null {
  const form = draft(`word.${call.id}`, { text: '', damage: 0, destroyed: false });
  const [isDetailed, setDetailed] = useState(Object.keys(form.changes).length > 0);
  const loaded = useQuery(async (reader) => ({ run: await readRunOf(reader, call) }), [call.id]);
  if (loaded?.run) return null;
  const note = (verdict: GmsWord['verdict']): Promise<void> =>
    act(
      (journal) => noteGmsWord(journal, call.id, { ...form.value, text: form.value.text.trim(), verdict }),
      (run) => {
        form.clear();
        showResult(`machine/${run.data.machine.id}`, run.id);
      },
    );
  return (
    <div class="stack tight">
      {isDetailed && (
        <>
          <Field label="What happens" lines={2} placeholder="optional" {...form.bind('text')} />
          <Stepper label={`Damage to ${call.data.who?.name}`} {...form.bind('damage')} />
          <Chip {...form.bind('destroyed')}>It is destroyed</Chip>
        </>
      )}
      <p class="label">The GM says</p>
      <div class="row even">
        {VERDICTS.map(([verdict, label]) => (
          <Button key={verdict} submits onClick={() => note(verdict)}>
            {label}
          </Button>
        ))}
      </div>
      {!isDetailed && (
        <Button look="quiet" onClick={() => setDetailed(true)}>
          Add words or damage first
        </Button>
      )}
    </div>
  );
}
