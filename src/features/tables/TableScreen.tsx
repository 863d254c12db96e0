import { Copy } from 'lucide';
import type { VNode } from 'preact';
import { revealTable, saveTable } from '../../actions/tables/tables';
import { writeTable } from '../../exchange/table/write';
import { isEmpty } from '../../log/entry';
import { BLANK_TABLE, isSlot } from '../../log/folds/campaign';
import type { Thing } from '../../log/things/things';
import { clipped } from '../../rules/names';
import { draft } from '../../state/choices/drafts';
import { go, path } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { isGm, mayChange, seating } from '../../state/view';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { copyText } from '../../widgets/copy';
import { RemoveButton } from '../../widgets/RemoveButton';
import { Screen } from '../../widgets/Screen';
import { TableEditor } from '../../widgets/tables/TableEditor';
import { problemsOf, TABLE_SHAPES } from '../../widgets/tables/table-shapes';
import { TableView } from './TableView';

const NEW = 'new';

function TableForm({ id, stored }: { id: string; stored?: Thing<'table'> }): VNode {
  const shape = isSlot(id) ? TABLE_SHAPES[id] : undefined;
  const { die, rows, columns = [] } = stored ?? { ...BLANK_TABLE, ...shape?.stock };
  const form = draft(`table.${id}`, { name: shape?.name ?? stored?.name ?? '', die, rows, columns, secret: isGm() });
  const { secret, ...fields } = { ...form.value, name: form.value.name.trim() || 'Untitled table' };
  const faulty = problemsOf(fields, shape).length > 0;

  function leave(): void {
    form.clear();
    go('tables');
  }
  const save = (): Promise<void> =>
    act(
      (journal) => saveTable(journal, id === NEW ? undefined : id, fields, { secret }),
      (entry) => {
        leave();
        offerUndo(`Saved ${fields.name}.`, entry);
      },
    );
  const publish = (): Promise<void> =>
    act(
      (journal) => revealTable(journal, id, fields),
      (entry) => {
        form.clear();
        offerUndo(`${fields.name} is public.`, entry);
      },
    );
  const action = (
    <Button look="main" disabled={faulty || isEmpty(form.changes)} onClick={save}>
      Save table
    </Button>
  );

  return (
    <Screen
      title={shape?.name ?? stored?.name ?? 'New table'}
      back="tables"
      action={action}
      hint={faulty && fields.rows.length > 0 ? 'Fix the problems to save' : undefined}
    >
      {shape ? <p class="muted">{shape.hint}</p> : <Field isName label="Name" {...form.bind('name')} />}
      {id === NEW && isGm() && <Chip {...form.bind('secret')}>Keep it secret</Chip>}
      <TableEditor
        table={fields}
        shape={shape}
        onChange={(table, title) => form.set({ ...table, ...(title && !form.value.name && { name: clipped(title) }) })}
      />
      <div class="row even">
        {fields.rows.length > 0 && (
          <Button icon={Copy} onClick={() => copyText(writeTable(fields.name, fields))}>
            Copy as text
          </Button>
        )}
        {!isEmpty(form.changes) && <Button onClick={form.clear}>Discard changes</Button>}
        {stored?.secrecy && !shape && (
          <Button submits disabled={faulty} onClick={publish}>
            Make public
          </Button>
        )}
        {stored && (
          <RemoveButton
            label={shape && 'Reset to stock'}
            name={shape ? 'your version' : stored.name}
            remove={(journal) => saveTable(journal, id, { removed: true })}
            onRemoved={leave}
          />
        )}
      </div>
    </Screen>
  );
}

export function TableScreen(): VNode {
  const id = path.value[1] ?? NEW;
  const loaded = useQuery(async (reader) => ({ table: await reader.thing('table', id) }));
  const stored = loaded?.table?.removed ? undefined : loaded?.table;
  const visible = stored || id === NEW || id === 'minor' || (isSlot(id) && isGm());
  const editable = seating().mayGm && mayChange(loaded?.table);
  const shape = id === 'minor' ? TABLE_SHAPES.minor : undefined;
  const table = stored ?? shape?.stock;
  if (loaded && !editable && table) return <TableView name={shape?.name ?? stored?.name ?? ''} table={table} />;
  if (loaded && editable && visible) return <TableForm id={id} stored={stored} />;
  return (
    <Screen title="Table" back="tables">
      {loaded && <p class="muted">There is no such table in this view.</p>}
    </Screen>
  );
}
