import { ClipboardPaste, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseRange } from '../exchange/table/range';
import { MAX_ROWS, MAX_TABLE_DICE, MAX_TABLE_SIDES } from '../exchange/table/read';
import { plural } from '../log/text';
import { type Dice, formatDice } from '../rules/dice';
import { MAJOR_NAMES, type MajorResult, type MajorRow } from '../rules/dissection';
import { formatPercent } from '../rules/odds';
import { formatRange, type Table } from '../rules/table';
import { rowChances, type TableProblem, tableProblems } from '../rules/table-check';
import { sheet } from '../state/navigation';
import { Button } from '../ui/Button';
import { optionsOf } from '../ui/Chip';
import { Field, Select } from '../ui/Field';
import { Callout } from '../ui/Panel';
import { ParsedField } from '../ui/ParsedField';
import { PasteTableSheet } from './PasteTableSheet';
import type { TableShape } from './table-shapes';
import './table-editor.css';

const PAGE = 40;
const PROBLEMS_SHOWN = 5;

type Problem = Pick<TableProblem, 'message' | 'rows'>;

export function problemsOf(table: Table<MajorRow>, shape?: TableShape): Problem[] {
  const problems: Problem[] = tableProblems(table);
  if (shape && !shape.anyDie && formatDice(table.die) !== formatDice(shape.stock.die)) {
    problems.unshift({
      message: `This table must use a ${formatDice(shape.stock.die)}, not ${formatDice(table.die)}.`,
      rows: [],
    });
  }
  const unsaid = shape?.hasResults ? table.rows.flatMap((row, index) => (row.result ? [] : index)) : [];
  return unsaid.length > 0
    ? [...problems, { message: `Choose the result for ${plural(unsaid.length, 'row')}.`, rows: unsaid }]
    : problems;
}

function parseDie(text: string): Dice | undefined {
  const [, count, sides] = /^\s*(\d*)\s*d\s*(\d+|%)\s*$/i.exec(text) ?? [];
  const die = { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) };
  return die.count >= 1 && die.count <= MAX_TABLE_DICE && die.sides >= 1 && die.sides <= MAX_TABLE_SIDES
    ? die
    : undefined;
}

interface TableEditorProps {
  table: Table<MajorRow>;
  shape?: TableShape;
  onChange: (table: Table<MajorRow>, pastedTitle?: string) => void;
}

/** The preview and the editor in one: the die, the rows with their chances, and whatever needs fixing. */
export function TableEditor({ table, shape, onChange }: TableEditorProps): VNode {
  const [first, setFirst] = useState(0);
  const [notes, setNotes] = useState<string[]>([]);
  const paste = sheet('paste-table');
  const { die, rows } = table;
  const problems = problemsOf(table, shape);
  const faulty = new Set(problems.flatMap((problem) => problem.rows));
  const chances = shape?.caption ? undefined : rowChances(table);
  const setRows = (next: MajorRow[]): void => onChange({ die, rows: next });
  const turnTo = (index: number): void => setFirst(Math.floor(index / PAGE) * PAGE);

  function addRow(): void {
    const low = (rows.at(-1)?.high ?? die.count - 1) + 1;
    const grows = die.count === 1 && (!shape || shape.anyDie) && low <= MAX_TABLE_SIDES;
    onChange({
      die: grows ? { count: 1, sides: Math.max(low, die.sides) } : die,
      rows: [...rows, { low, high: low, text: '' }],
    });
    turnTo(rows.length);
  }

  function takePasted(pasted: Table, title: string, pastedNotes: string[]): void {
    onChange(pasted, title);
    setNotes(pastedNotes);
    setFirst(0);
  }

  return (
    <div class="stack">
      <Button icon={ClipboardPaste} onClick={() => paste.open()}>
        Paste or open a table
      </Button>
      {notes.length > 0 && (
        <Callout>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Callout>
      )}
      <ParsedField
        label="Die"
        value={die}
        format={formatDice}
        parse={parseDie}
        expected="Type a die such as d20 or 2d6."
        onChange={(next) => onChange({ die: next, rows })}
      />
      <div aria-live="polite">
        {problems.length > 0 ? (
          <Callout tone="bad">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ message, rows: [index] }) => (
              <p key={message}>
                {message}{' '}
                {index !== undefined && rows.length > PAGE && <Button onClick={() => turnTo(index)}>Show</Button>}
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
      <ol class="stack ruled">
        {rows.slice(first, first + PAGE).map((row, offset) => {
          const index = first + offset;
          const change = (changes: Partial<MajorRow>): void => setRows(rows.with(index, { ...row, ...changes }));
          const chance = chances?.[index];
          return (
            <li key={index} class={`table-row ${faulty.has(index) ? 'faulty' : ''}`}>
              <ParsedField
                bare
                label={`Numbers of row ${index + 1}`}
                value={{ low: row.low, high: row.high }}
                format={formatRange}
                parse={(text) => parseRange(text, die)}
                expected="Such as 3 or 4-6."
                onChange={change}
              />
              <Field
                bare
                lines={2}
                label={`Text of row ${index + 1}`}
                value={row.text}
                onChange={(text) => change({ text })}
              />
              <span class="muted">{shape?.caption?.(row.low) ?? (chance && formatPercent(chance))}</span>
              <Button
                look="quiet"
                icon={Trash2}
                label={`Delete row ${index + 1}`}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              />
              {shape?.hasResults && (
                <Select
                  bare
                  label={`Result of row ${index + 1}`}
                  options={[['', 'Choose a result'], ...optionsOf(MAJOR_NAMES)]}
                  value={row.result ?? ''}
                  onChange={(result) => change({ result: (result || undefined) as MajorResult | undefined })}
                />
              )}
            </li>
          );
        })}
      </ol>
      <div class="row even">
        {first > 0 && <Button onClick={() => turnTo(first - PAGE)}>Earlier rows</Button>}
        {first + PAGE < rows.length && <Button onClick={() => turnTo(first + PAGE)}>Later rows</Button>}
        <Button icon={Plus} disabled={rows.length >= MAX_ROWS} onClick={addRow}>
          Add a row
        </Button>
      </div>
      {paste.isOpen && <PasteTableSheet onRead={takePasted} />}
    </div>
  );
}
