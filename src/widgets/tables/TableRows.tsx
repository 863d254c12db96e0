import { ListOrdered, Plus } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_ROWS, MAX_TABLE_DICE, MAX_TABLE_SIDES } from '../../exchange/table/limits';
import { plural } from '../../log/text';
import { type Dice, formatDice } from '../../rules/dice/dice';
import { parseDice } from '../../rules/dice/dice-text';
import { formatPercent } from '../../rules/dice/odds';
import type { MajorRow } from '../../rules/dissection/dissection';
import { formatRange, type Table } from '../../rules/tables/table';
import { rowChances } from '../../rules/tables/table-check';
import { renumbered, withRowAdded } from '../../rules/tables/table-edit';
import { dismissNotice, type Notice, notice, notify } from '../../state/notices';
import { Button } from '../../ui/Button';
import { ParsedField } from '../../ui/forms/ParsedField';
import { Callout } from '../../ui/Panel';
import { TableRowFields } from './TableRowFields';
import { problemsOf, type TableShape } from './table-shapes';

const PAGE = 40;
const PROBLEMS_SHOWN = 5;

function parseDie(text: string): Dice | undefined {
  const die = parseDice(text);
  const isSound = die && die.count >= 1 && die.sides >= 1;
  return isSound && die.count <= MAX_TABLE_DICE && die.sides <= MAX_TABLE_SIDES ? die : undefined;
}

interface TableRowsProps {
  table: Table<MajorRow>;
  shape?: TableShape;
  onChange: (table: Table<MajorRow>) => void;
}

/** Offers to reverse a change to the unsaved table. It applies to the rows as they are by then, while they are on show. */
function useUndoOffer(
  props: TableRowsProps,
): (text: string, reverse: (now: Table<MajorRow>) => Table<MajorRow>) => void {
  const latest = useRef(props);
  const offered = useRef<Notice>(undefined);
  latest.current = props;
  useLayoutEffect(() => () => notice.value === offered.current && dismissNotice(), []);
  return (text, reverse) => {
    function run(): void {
      dismissNotice();
      latest.current.onChange(reverse(latest.current.table));
    }
    offered.current = { text, action: { label: 'Undo', run } };
    notify(offered.current);
  };
}

/** One die and its rows, with their chances and whatever needs fixing. */
export function TableRows(props: TableRowsProps): VNode {
  const { table, shape, onChange } = props;
  const { die, rows } = table;
  const [sought, seek] = useState<{ index: number; toType?: boolean }>();
  const list = useRef<HTMLOListElement>(null);
  const offerUndo = useUndoOffer(props);
  const first = Math.floor(Math.max(0, Math.min(sought?.index ?? 0, rows.length - 1)) / PAGE) * PAGE;
  const problems = problemsOf(table, shape);
  const faulty = new Set(problems.flatMap((problem) => problem.rows));
  const chances = shape?.caption ? undefined : rowChances(table);
  const mostSides = !shape || shape.anyDie ? MAX_TABLE_SIDES : 0;
  const inOrder = renumbered(table, mostSides);

  useLayoutEffect(() => {
    const row = list.current?.querySelector(`[data-row="${sought?.index}"]`);
    row?.scrollIntoView({ block: 'center' });
    if (sought?.toType) row?.querySelector('textarea')?.focus({ preventScroll: true });
  }, [sought]);

  function addRow(): void {
    const { index, ...added } = withRowAdded(table, mostSides);
    onChange(added);
    seek({ index, toType: true });
  }

  function deleteRow(row: MajorRow, index: number): void {
    onChange({ die, rows: rows.toSpliced(index, 1) });
    offerUndo(`Deleted row ${formatRange(row)}.`, (now) => ({ ...now, rows: now.rows.toSpliced(index, 0, row) }));
  }

  function renumber(): void {
    onChange(inOrder);
    offerUndo(`Renumbered on ${formatDice(inOrder.die)}.`, (now) => ({
      die,
      rows: now.rows.map((row, index) => ({
        ...row,
        low: rows[index]?.low ?? row.low,
        high: rows[index]?.high ?? row.high,
      })),
    }));
  }

  return (
    <>
      <ParsedField
        verbatim
        label="Die"
        value={die}
        format={formatDice}
        parse={(text) => (text === formatDice(die) ? die : parseDie(text))}
        expected="Type a die such as d20, 2d6 or d66."
        onChange={(next) => onChange({ die: next, rows })}
      />
      <div aria-live="polite">
        {problems.length > 0 ? (
          <Callout tone="bad">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ message, rows: [index] }) => (
              <p key={message} class="table-problem">
                {message} {index !== undefined && <Button onClick={() => seek({ index })}>Show</Button>}
              </p>
            ))}
            {problems.length > PROBLEMS_SHOWN && <p>And {problems.length - PROBLEMS_SHOWN} more.</p>}
          </Callout>
        ) : (
          <p class="muted">
            {plural(rows.length, 'row')} on {formatDice(die)}, with no gaps.
          </p>
        )}
      </div>
      <ol ref={list} class="stack ruled">
        {rows.slice(first, first + PAGE).map((row, offset) => {
          const index = first + offset;
          const chance = chances?.[index];
          return (
            <TableRowFields
              key={index}
              row={row}
              index={index}
              die={die}
              caption={shape?.caption?.(row) ?? (chance && formatPercent(chance))}
              faulty={faulty.has(index)}
              hasResult={shape?.hasResults}
              onChange={(changes) => onChange({ die, rows: rows.with(index, { ...row, ...changes }) })}
              onDelete={() => deleteRow(row, index)}
            />
          );
        })}
      </ol>
      <div class="row even">
        {first > 0 && <Button onClick={() => seek({ index: first - PAGE })}>Earlier rows</Button>}
        {first + PAGE < rows.length && <Button onClick={() => seek({ index: first + PAGE })}>Later rows</Button>}
        <Button icon={Plus} disabled={rows.length >= MAX_ROWS} onClick={addRow}>
          Add a row
        </Button>
        {(inOrder.die.sides !== die.sides || inOrder.rows.some((row, index) => row.low !== rows[index]?.low)) && (
          <Button icon={ListOrdered} onClick={renumber}>
            Renumber
          </Button>
        )}
      </div>
    </>
  );
}
