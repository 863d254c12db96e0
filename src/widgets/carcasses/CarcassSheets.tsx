import type { VNode } from 'preact';
import { removeCarcass, saveCarcass } from '../../actions/dissection/carcasses';
import { retyped, saveType, unlikeType } from '../../actions/dissection/statblock-edits';
import { overlaid, readType } from '../../actions/dissection/statblocks';
import { isSame } from '../../log/entry';
import { BLANK_STATBLOCK, carcassLabel } from '../../log/folds/dissection';
import { nameKey } from '../../log/text';
import type { Thing } from '../../log/things/things';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import type { Journal } from '../../storage/journal';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { FormSheet } from '../FormSheet';
import { RemoveButton } from '../RemoveButton';
import { formOf, hasBadTable, StatblockFields, statblockOf } from './StatblockFields';

interface CarcassFormProps {
  carcass?: Thing<'carcass'>;
  own?: Thing<'statblock'>;
  types: readonly Thing<'carcassType'>[];
}

function CarcassForm({ carcass, own, types }: CarcassFormProps): VNode {
  const handle = sheet('carcass');
  const names = draft(`carcass.${carcass?.id}`, {
    name: carcass?.name ?? '',
    type: carcass?.type ?? '',
    forAll: undefined as boolean | undefined,
  });
  const [name, type] = [names.value.name.trim(), names.value.type.trim()];
  const known = types.find(({ id }) => id === nameKey(type));
  const former = types.find(({ id }) => id === nameKey(carcass?.type ?? ''));
  // What has been typed stands when the type changes, and the rest follows the type.
  const typed = draft(`statblock.${carcass?.id}`, formOf(overlaid(undefined, own)));
  const value = { ...formOf(retyped(own, former?.statblock, known?.statblock), known?.statblock), ...typed.changes };
  const form: typeof typed = { ...typed, value, bind: (field) => ({ ...typed.bind(field), value: value[field] }) };
  const forAll = !!nameKey(type) && (names.value.forAll ?? (!carcass && !known));

  async function save(journal: Journal): Promise<void> {
    const statblock = statblockOf(value);
    await saveCarcass(
      journal,
      carcass?.id,
      { name, type },
      forAll ? BLANK_STATBLOCK : unlikeType(statblock, known?.statblock),
    );
    const whole = overlaid(statblock);
    if (forAll && !isSame(whole, known?.statblock ?? BLANK_STATBLOCK)) saveType(journal, type, whole, known?.from);
  }
  function clear(): void {
    names.clear();
    typed.clear();
  }
  const remove = carcass && (
    <RemoveButton
      name={carcassLabel(carcass)}
      remove={(journal) => removeCarcass(journal, carcass.id)}
      onRemoved={handle.close}
    />
  );
  return (
    <FormSheet
      handle={handle}
      title={carcass ? carcassLabel(carcass) : 'Prepare a carcass'}
      form={{ clear }}
      invalid={hasBadTable(value)}
      save={save}
      extra={remove}
    >
      <div class="row even">
        <Field isName label="Name" {...names.bind('name')} />
        <Field
          isName
          label="Type"
          placeholder="gun drone"
          suggestions={types.map((each) => each.name)}
          {...names.bind('type')}
        />
      </div>
      {nameKey(type) && (
        <Chip value={forAll} onChange={(on) => names.set({ forAll: on })}>
          Save this statblock for every {type}
        </Chip>
      )}
      {known && !forAll && <p class="muted">It starts as every {known.name}. What you change is this one’s alone.</p>}
      <StatblockFields form={form} tableInherited={!forAll && !!known?.statblock.rows} />
    </FormSheet>
  );
}

function CarcassSheet({ id }: { id: string }): VNode | null {
  const found = useQuery(
    (reader) => Promise.all([reader.thing('carcass', id), reader.thing('statblock', id), reader.list('carcassType')]),
    [id],
  );
  return found ? <CarcassForm carcass={found[0]} own={found[1]} types={found[2]} /> : null;
}

function TypeForm({ type: { id, name, statblock, from } }: { type: Thing<'carcassType'> }): VNode {
  const handle = sheet('carcass-type');
  const form = draft(`type.${id}`, formOf(statblock));
  const remove = (
    <RemoveButton
      name={`the statblock of every ${name}`}
      remove={async (journal) => saveType(journal, name, BLANK_STATBLOCK)}
      onRemoved={handle.close}
    />
  );
  return (
    <FormSheet
      handle={handle}
      title={`Every ${name}`}
      form={form}
      invalid={hasBadTable(form.value)}
      save={async (journal) => saveType(journal, name, statblockOf(form.value), from)}
      extra={remove}
    >
      <StatblockFields form={form} />
    </FormSheet>
  );
}

function TypeSheet({ name }: { name: string }): VNode | null {
  const type = useQuery((reader) => readType(reader, name), [name]);
  return type ? <TypeForm type={type} /> : null;
}

/** The editors of one carcass and of a whole type, whichever is open. For GM view only. */
export function CarcassSheets(): VNode {
  const [carcass, type] = [sheet('carcass'), sheet('carcass-type')];
  return (
    <>
      {carcass.isOpen && <CarcassSheet id={carcass.subject} />}
      {type.isOpen && <TypeSheet name={type.subject} />}
    </>
  );
}
