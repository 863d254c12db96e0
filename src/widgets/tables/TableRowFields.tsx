import { Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { parseRange } from '../../exchange/table/numbers/range';
import type { Dice } from '../../rules/dice/dice';
import { MAJOR_NAMES, type MajorResult, type MajorRow } from '../../rules/dissection/dissection';
import { formatRange } from '../../rules/tables/table';
import { Button } from '../../ui/Button';
import { optionsOf } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { ParsedField } from '../../ui/forms/ParsedField';
import { Select } from '../../ui/forms/Select';

interface TableRowFieldsProps {
  row: MajorRow;
  index: number;
  die: Dice;
  /** Its chance, or what it stands for. */
  caption?: string;
  faulty: boolean;
  hasResult?: boolean;
  onChange: (changes: Partial<MajorRow>) => void;
  onDelete: () => void;
}

export function TableRowFields(props: TableRowFieldsProps): VNode {
  const { row, index, die, caption, faulty, hasResult, onChange, onDelete } = props;
  const number = index + 1;
  return (
    <li data-row={index} class={`table-row ${faulty ? 'faulty' : ''}`}>
      <ParsedField
        bare
        verbatim
        label={`Numbers of row ${number}`}
        value={{ low: row.low, high: row.high }}
        format={formatRange}
        parse={(text) => parseRange(text, die)}
        expected="Such as 3 or 4-6."
        onChange={onChange}
      />
      <Field bare lines={2} label={`Text of row ${number}`} value={row.text} onChange={(text) => onChange({ text })} />
      <span class="muted">{caption}</span>
      <Button look="quiet" icon={Trash2} label={`Delete row ${number}`} onClick={onDelete} />
      {hasResult && (
        <Select
          bare
          label={`Result of row ${number}`}
          options={[['', 'Choose a result'], ...optionsOf(MAJOR_NAMES)]}
          value={row.result ?? ''}
          onChange={(result) => onChange({ result: (result || undefined) as MajorResult | undefined })}
        />
      )}
    </li>
  );
}
