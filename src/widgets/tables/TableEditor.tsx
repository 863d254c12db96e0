import { ClipboardPaste } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MajorRow } from '../../rules/dissection/dissection';
import { type ColumnedTable, columnsOf, tableOf } from '../../rules/tables/table-columns';
import { sheet } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Chip';
import { Callout } from '../../ui/Panel';
import { PasteTableSheet } from './PasteTableSheet';
import { TableRows } from './TableRows';
import { problemsOf, type TableShape } from './table-shapes';
import './table-editor.css';

interface TableEditorProps {
  table: ColumnedTable<MajorRow>;
  shape?: TableShape;
  onChange: (table: Required<ColumnedTable<MajorRow>>, pastedTitle?: string) => void;
}

/** The preview and the editor in one. Of columns that are each rolled, it shows one at a time. */
export function TableEditor({ table, shape, onChange }: TableEditorProps): VNode {
  const [pasted, setPasted] = useState({ count: 0, notes: [] as string[] });
  const [chosen, choose] = useState(0);
  const paste = sheet('paste-table');
  const columns = columnsOf(table);
  const shown = Math.min(chosen, columns.length - 1);
  const column = columns[shown];

  function takePasted(read: ColumnedTable, title: string, notes: string[]): void {
    onChange({ columns: [], ...read }, title);
    setPasted({ count: pasted.count + 1, notes });
    choose(0);
  }

  return (
    <div class="stack">
      <Button icon={ClipboardPaste} onClick={() => paste.open()}>
        Paste or open a table
      </Button>
      {pasted.notes.length > 0 && (
        <Callout>
          {pasted.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Callout>
      )}
      {columns.length > 1 && (
        <Choice
          label="Each of these is rolled"
          options={columns.map((each, index) => [
            index,
            problemsOf(each).length > 0 ? `${each.name} (to fix)` : each.name,
          ])}
          value={shown}
          onChange={choose}
        />
      )}
      {column && (
        <TableRows
          key={`${pasted.count} ${shown}`}
          table={column}
          shape={shape}
          onChange={(next) => onChange(tableOf(columns.with(shown, { ...column, ...next })))}
        />
      )}
      {paste.isOpen && <PasteTableSheet shape={shape} onRead={takePasted} />}
    </div>
  );
}
