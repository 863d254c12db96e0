import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { byLabel } from '../../actions/dissection/statblocks';
import type { StatblockFields as Statblock } from '../../log/schemas/dissection';
import { nameKey } from '../../log/text';
import { STOCK_MAJOR, USUAL_FACTS } from '../../rules/dissection/dissection';
import type { Draft } from '../../state/choices/drafts';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { TableEditor } from '../tables/TableEditor';
import { problemsOf, TABLE_SHAPES } from '../tables/table-shapes';

interface FactRow {
  label: string;
  value: string;
  /** Its label is not typed. Settled at the start, since a typed label may pass through a usual one. */
  fixed: boolean;
  inherited: boolean;
}

type StatblockForm = Omit<Statblock, 'facts'> & { facts: FactRow[] };

export function formOf({ facts, component, rows }: Statblock, type?: Statblock): StatblockForm {
  const labels = new Set([...USUAL_FACTS, ...(type?.facts ?? []).map(({ label }) => label)]);
  const unfilled = [...labels].filter((label) => !byLabel(facts).has(nameKey(label)));
  const all = [...facts, ...unfilled.map((label) => ({ label, value: '' }))].map((fact) => {
    const inherited = !!type?.facts.some(({ label }) => label === fact.label);
    return { ...fact, inherited, fixed: inherited || USUAL_FACTS.includes(fact.label) };
  });
  return { facts: all, component, rows };
}

/** An inherited fact that was emptied stays, with no value, to take the type's away. */
export function statblockOf({ facts, component, rows }: StatblockForm): Statblock {
  const meant = facts.filter(({ value, inherited }) => value.trim() || inherited);
  return { facts: meant.map(({ label, value }) => ({ label: label.trim(), value: value.trim() })), component, rows };
}

export function hasBadTable({ rows }: StatblockForm): boolean {
  return !!rows && problemsOf({ die: TABLE_SHAPES.major.stock.die, rows }, TABLE_SHAPES.major).length > 0;
}

/** `tableInherited` keeps the table on, since turning it off would only bring the type's back. */
export function StatblockFields({
  form,
  tableInherited,
}: {
  form: Draft<StatblockForm>;
  tableInherited?: boolean;
}): VNode {
  const { facts, rows } = form.value;
  const addFact = (): void => form.set({ facts: [...facts, { label: '', value: '', fixed: false, inherited: false }] });
  return (
    <>
      <p class="muted">Each question reveals one fact. The rest stay secret.</p>
      {facts.map((fact, index) => {
        const change = (changes: Partial<FactRow>): void =>
          form.set({ facts: facts.with(index, { ...fact, ...changes }) });
        const unnamed = fact.value.trim() && !fact.label.trim() ? 'Name it, so that it can be asked.' : undefined;
        return (
          <div key={index} class="row even">
            {!fact.fixed && (
              <Field label="Fact" problem={unnamed} value={fact.label} onChange={(label) => change({ label })} />
            )}
            <Field
              key="value"
              label={fact.fixed ? fact.label : 'Its answer'}
              value={fact.value}
              onChange={(value) => change({ value })}
            />
          </div>
        );
      })}
      <Button icon={Plus} onClick={addFact}>
        Another fact
      </Button>
      <Field
        label="Major component"
        placeholder="what it is, and what it does once fixed"
        {...form.bind('component')}
      />
      {!tableInherited && (
        <Chip value={!!rows} onChange={(own) => form.set({ rows: own ? STOCK_MAJOR : null })}>
          Its own major table
        </Chip>
      )}
      {rows && (
        <TableEditor
          table={{ die: TABLE_SHAPES.major.stock.die, rows }}
          shape={TABLE_SHAPES.major}
          onChange={(next) => form.set({ rows: next.rows })}
        />
      )}
    </>
  );
}
