import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Choices } from '../../exchange/table/draft';
import { MAX_BYTES } from '../../exchange/table/limits';
import { readEachColumn, readTable, type TableReading } from '../../exchange/table/read';
import { readTextFile } from '../../exchange/text-file';
import { Refusal } from '../../log/refusal';
import type { ColumnedTable } from '../../rules/tables/table-columns';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { runTask } from '../../state/notices';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { FileButton } from '../../ui/forms/FileButton';
import { Item } from '../../ui/Item';
import { Sheet } from '../Sheet';
import type { TableShape } from './table-shapes';

interface PasteTableSheetProps {
  shape?: TableShape;
  onRead: (table: ColumnedTable, title: string, notes: string[]) => void;
}

async function textOf(source: string | File): Promise<string> {
  if (typeof source === 'string') return source;
  if (source.size > MAX_BYTES) throw new Refusal('That file is over the limit of 1 MB for a table.');
  return readTextFile(source, 'Save it as CSV UTF-8, or paste it here.');
}

export function PasteTableSheet({ shape, onRead }: PasteTableSheetProps): VNode {
  const handle = sheet('paste-table');
  const form = draft('paste-table', { text: '' });
  const [asking, ask] = useState<Choices & { text: string }>();
  const expected = shape && { ...shape, die: shape.anyDie ? undefined : shape.stock.die };

  function take(reading: TableReading): void {
    if (!reading.ok) throw new Refusal(reading.message);
    onRead(reading.table, reading.title, reading.notes);
    form.clear();
    handle.close();
  }
  const preview = (source: string | File): Promise<void> =>
    runTask(async () => {
      const text = await textOf(source);
      const reading = readTable(text, expected);
      if (reading.ok && reading.choices) ask({ ...reading.choices, text });
      else take(reading);
    });

  if (asking) {
    const { text, of, columns } = asking;
    const answer = (read: () => TableReading) => () => runTask(async () => take(read()));
    const back = <Button onClick={() => ask(undefined)}>Back to the text</Button>;
    return (
      <Sheet handle={handle} title="Which columns?" form={form} actions={back}>
        <p class="muted">
          This table has {columns.length} columns of {of === 'texts' ? 'text' : 'numbers'}.
        </p>
        <ul>
          {!shape && (
            <Item
              title="Roll each"
              detail="One tap rolls on every column"
              onOpen={answer(() => readEachColumn(text, asking))}
            />
          )}
          {of === 'texts' && (
            <Item
              title="Join them"
              detail={shape?.hasOptions ? 'Each is one of a row’s options' : 'One roll gives the whole row'}
              onOpen={answer(() => readTable(text, expected))}
            />
          )}
          {columns.map(({ name, sample }, index) => (
            <Item
              key={index}
              title={`Only ${name}`}
              detail={sample}
              onOpen={answer(() => readTable(text, expected, index))}
            />
          ))}
        </ul>
      </Sheet>
    );
  }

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
