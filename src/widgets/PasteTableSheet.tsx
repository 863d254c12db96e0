import type { VNode } from 'preact';
import { MAX_BYTES, readTable } from '../exchange/table/read';
import { readTextFile } from '../exchange/text-file';
import { Refusal } from '../log/refusal';
import type { Table } from '../rules/table';
import { draft } from '../state/drafts';
import { sheet } from '../state/navigation';
import { runTask } from '../state/notices';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FileButton } from '../ui/FileButton';
import { Sheet } from './Sheet';

export function PasteTableSheet({ onRead }: { onRead: (table: Table, title: string, notes: string[]) => void }): VNode {
  const handle = sheet('paste-table');
  const form = draft('paste-table', { text: '' });

  const preview = (source: string | File): Promise<void> =>
    runTask(async () => {
      if (source instanceof File && source.size > MAX_BYTES)
        throw new Refusal('That file is over the limit of 1 MB for a table.');
      const reading = readTable(
        source instanceof File ? await readTextFile(source, 'Save it as CSV UTF-8, or paste it here.') : source,
      );
      if (!reading.ok) throw new Refusal(reading.message);
      onRead(reading.table, reading.title, reading.notes);
      form.clear();
      handle.close();
    });

  const actions = (
    <>
      <FileButton label="Open a file" onFile={preview} />
      <Button look="strong" onClick={() => preview(form.value.text)}>
        Preview
      </Button>
    </>
  );
  return (
    <Sheet handle={handle} title="Paste or open a table" form={form} actions={actions}>
      <p class="muted">
        A list from a blog or a PDF, a Markdown table, CSV, or cells from a spreadsheet. You see it before it is saved.
      </p>
      <Field
        label="Table text"
        lines={9}
        placeholder={'d6 Things in the sump\n1-2 Rivets\n3-5 A lens\n6 Teeth'}
        {...form.bind('text')}
      />
    </Sheet>
  );
}
