import type { VNode } from 'preact';
import { formatRange, type Table } from '../../rules/table';
import { Panel } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { Screen } from '../../widgets/Screen';

const PAGE = 100;

/** A table as a player's seat gets it: to read, since the GM's tables apply to the whole game. */
export function TableView({ name, table }: { name: string; table: Table }): VNode {
  const { limit, more } = usePaging(PAGE);
  const rows = table.rows.slice(0, limit);
  return (
    <Screen title={name} back="tables">
      <Panel>
        <ol class="stack tight">
          {rows.map((row) => (
            <li key={row.low} class="typed">
              <strong class="toned">{formatRange(row)}</strong> {row.text}
            </li>
          ))}
        </ol>
        {more(rows)}
      </Panel>
      <p class="muted">The GM edits the tables, for the whole game.</p>
    </Screen>
  );
}
