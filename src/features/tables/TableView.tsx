import type { VNode } from 'preact';
import { formatDice } from '../../rules/dice/dice';
import { formatRange } from '../../rules/tables/table';
import { type Column, type ColumnedTable, columnsOf } from '../../rules/tables/table-columns';
import { Panel } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { Screen } from '../../widgets/Screen';

const PAGE = 100;

function ColumnView({ column }: { column: Column }): VNode {
  const { limit, more } = usePaging(PAGE);
  const rows = column.rows.slice(0, limit);
  return (
    <Panel title={column.name || 'Rows'} aside={<span class="muted">{formatDice(column.die)}</span>}>
      <ol class="stack tight">
        {rows.map((row) => (
          <li key={row.low} class="typed">
            <strong class="toned">{formatRange(row)}</strong> {row.text}
          </li>
        ))}
      </ol>
      {more(rows)}
    </Panel>
  );
}

/** A table as a player's seat gets it: to read, since the GM's tables apply to the whole game. */
export function TableView({ name, table }: { name: string; table: ColumnedTable }): VNode {
  return (
    <Screen title={name} back="tables">
      {columnsOf(table).map((column, index) => (
        <ColumnView key={index} column={column} />
      ))}
      <p class="muted">The GM edits the tables, for the whole game.</p>
    </Screen>
  );
}
