import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { removeCarcass, revealCarcass, saveCarcass } from '../actions/carcasses';
import { fieldsOf } from '../actions/lookup';
import { BLANK_CARCASS, BLANK_STATBLOCK, carcassLabel } from '../log/folds/dissection';
import { LISTED, type Thing } from '../log/things';
import { STOCK_MAJOR, USUAL_FACTS } from '../rules/dissection';
import { act } from '../state/act';
import { draft } from '../state/drafts';
import { sheet } from '../state/navigation';
import { useQuery } from '../state/query';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';
import { Field } from '../ui/Field';
import { Panel } from '../ui/Panel';
import { usePaging } from '../ui/paging';
import { FormSheet } from './FormSheet';
import { RemoveButton } from './RemoveButton';
import { TableEditor } from './TableEditor';
import { problemsOf, TABLE_SHAPES } from './table-shapes';

const PAGE = 12;

function CarcassForm({ carcass, statblock }: { carcass?: Thing<'carcass'>; statblock?: Thing<'statblock'> }): VNode {
  const handle = sheet('carcass');
  const stored = fieldsOf(BLANK_STATBLOCK, statblock ?? BLANK_STATBLOCK);
  const unfilled = USUAL_FACTS.filter((label) => !stored.facts.some((fact) => fact.label === label));
  const form = draft(`carcass.${carcass?.id}`, {
    ...fieldsOf(BLANK_CARCASS, carcass ?? BLANK_CARCASS),
    ...stored,
    // Settled here and not by the label, which may pass through a usual one while it is typed.
    facts: [...unfilled.map((label) => ({ label, value: '' })), ...stored.facts].map((fact) => ({
      ...fact,
      usual: USUAL_FACTS.includes(fact.label),
    })),
  });
  const { name, type, facts, component, rows } = form.value;
  const table = rows && { die: TABLE_SHAPES.major.stock.die, rows };
  const filled = facts.flatMap(({ label, value }) => (value.trim() ? { label: label.trim(), value } : []));

  return (
    <FormSheet
      handle={handle}
      title={carcass ? carcassLabel(carcass) : 'Prepare a carcass'}
      form={form}
      invalid={!!table && problemsOf(table, TABLE_SHAPES.major).length > 0}
      save={(journal) =>
        saveCarcass(journal, carcass?.id, { name: name.trim(), type: type.trim() }, { facts: filled, component, rows })
      }
      extra={
        carcass && (
          <RemoveButton
            name={carcassLabel(carcass)}
            remove={(journal) => removeCarcass(journal, carcass.id)}
            onRemoved={handle.close}
          />
        )
      }
    >
      <div class="row even">
        <Field isName label="Name" {...form.bind('name')} />
        <Field isName label="Type" placeholder="gun drone" {...form.bind('type')} />
      </div>
      <p class="muted">Each question reveals one fact. The rest stay secret.</p>
      {facts.map((fact, index) => {
        const change = (changes: Partial<typeof fact>): void =>
          form.set({ facts: facts.with(index, { ...fact, ...changes }) });
        const { usual } = fact;
        const unnamed = fact.value.trim() && !fact.label.trim() ? 'Name it, so that it can be asked.' : undefined;
        return (
          <div key={index} class="row even">
            {!usual && (
              <Field label="Fact" problem={unnamed} value={fact.label} onChange={(label) => change({ label })} />
            )}
            <Field
              key="value"
              label={usual ? fact.label : 'Its answer'}
              value={fact.value}
              onChange={(value) => change({ value })}
            />
          </div>
        );
      })}
      <Button icon={Plus} onClick={() => form.set({ facts: [...facts, { label: '', value: '', usual: false }] })}>
        Another fact
      </Button>
      <Field
        label="Major component"
        placeholder="what it is, and what it does once fixed"
        {...form.bind('component')}
      />
      <Chip value={!!rows} onChange={(own) => form.set({ rows: own ? STOCK_MAJOR : null })}>
        Its own major table
      </Chip>
      {table && (
        <TableEditor table={table} shape={TABLE_SHAPES.major} onChange={(next) => form.set({ rows: next.rows })} />
      )}
    </FormSheet>
  );
}

/** For GM view only. */
export function PreparedCarcasses(): VNode {
  const editor = sheet('carcass');
  const { limit, more } = usePaging(PAGE);
  const carcasses = useQuery((reader) => reader.shelf('carcass', LISTED, limit), [limit]);
  const editing = useQuery(
    async (reader) => ({
      id: editor.subject,
      carcass: await reader.thing('carcass', editor.subject),
      statblock: await reader.thing('statblock', editor.subject),
    }),
    [editor.subject],
  );
  return (
    <Panel title="Prepared carcasses" secret>
      {carcasses?.map((carcass) => (
        <div key={carcass.id} class="row">
          <span class="grow">{carcassLabel(carcass)}</span>
          {carcass.secrecy && (
            <Button
              label={`Reveal ${carcassLabel(carcass)}`}
              onClick={() => act((journal) => revealCarcass(journal, carcass.id))}
            >
              Reveal
            </Button>
          )}
          <Button label={`Edit ${carcassLabel(carcass)}`} onClick={() => editor.open(carcass.id)}>
            Edit
          </Button>
        </div>
      ))}
      {more(carcasses)}
      <Button icon={Plus} onClick={() => editor.open()}>
        Prepare a carcass
      </Button>
      {editor.isOpen && editing?.id === editor.subject && (
        <CarcassForm carcass={editing.carcass} statblock={editing.statblock} />
      )}
    </Panel>
  );
}
