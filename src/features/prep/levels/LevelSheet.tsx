import { Check, Copy, Pencil, RotateCcw } from 'lucide';
import type { VNode } from 'preact';
import { readAsItStands } from '../../../actions/prep/paste';
import { readLevelPlan } from '../../../actions/prep/prep';
import { editLevel, removeLevel } from '../../../actions/prep/rooms';
import { fileName } from '../../../exchange/file-name';
import { writeNotes } from '../../../exchange/prep/write';
import type { Thing } from '../../../log/things/things';
import { levelName } from '../../../log/words/prep';
import { draft } from '../../../state/choices/drafts';
import { go, sheet } from '../../../state/navigation';
import { read, useQuery } from '../../../state/reading/query';
import { Button } from '../../../ui/Button';
import { Field } from '../../../ui/forms/Field';
import { Panel } from '../../../ui/Panel';
import { copyText } from '../../../widgets/copy';
import { FormSheet } from '../../../widgets/FormSheet';
import { RemoveButton } from '../../../widgets/RemoveButton';
import { SaveFile } from '../../../widgets/SaveFile';
import { editedSince, pastedNotes } from '../place';
import { setFinished } from './Level';

function AsText({ level }: { level: Thing<'level'> }): VNode {
  const text = useQuery(async (reader) => writeNotes([await readLevelPlan(reader, level)]), [level.name]);
  async function edit(): Promise<void> {
    const [notes, since] = [pastedNotes(level.id), editedSince(level.id)];
    const isUnsent = notes.value && notes.value !== since.value?.text;
    if (text && !isUnsent) {
      since.value = { text, reading: await read((reader) => readAsItStands(reader, level)) };
      notes.value = text;
    }
    go(`paste/${level.id}`);
  }
  return (
    <Panel title="As text" secret>
      <p class="muted">
        It holds all this level’s secrets. Paste it into Prep on another phone, or give it to another GM.
      </p>
      {text ? (
        <div class="row even">
          <Button icon={Copy} onClick={() => copyText(text)}>
            Copy
          </Button>
          <SaveFile
            label="Save as a file"
            file={
              new File([text], fileName(`${levelName(level).slice(0, 40)} GM secrets`, 'txt'), { type: 'text/plain' })
            }
          />
          <Button icon={Pencil} onClick={edit}>
            Edit as text
          </Button>
        </div>
      ) : (
        <progress aria-label="Writing it out" />
      )}
    </Panel>
  );
}

export function LevelSheet({ level }: { level: Thing<'level'> }): VNode {
  const handle = sheet('level');
  const form = draft(`level.${level.id}`, { name: level.name });
  const remove = (
    <RemoveButton
      name={levelName(level)}
      remove={(journal) => removeLevel(journal, level.id)}
      consequence="Whatever was revealed stays in play."
      onRemoved={handle.close}
    />
  );
  return (
    <FormSheet
      handle={handle}
      title={levelName(level)}
      form={form}
      save={(journal) => editLevel(journal, level.id, { name: form.value.name.trim() })}
      extra={remove}
    >
      <Field isName label="Name" {...form.bind('name')} />
      <AsText level={level} />
      <Button
        icon={level.finished ? RotateCcw : Check}
        onClick={() => setFinished(level, !level.finished).then(handle.close)}
      >
        {level.finished ? 'Not finished after all' : 'Finish this level'}
      </Button>
    </FormSheet>
  );
}
