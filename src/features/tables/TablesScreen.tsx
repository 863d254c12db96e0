import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { readSlot } from '../../actions/lookup';
import { SLOTS } from '../../log/folds/campaign';
import { plural } from '../../log/text';
import { LISTED, type Thing } from '../../log/things/things';
import { tableDice } from '../../rules/tables/table-columns';
import { useQuery } from '../../state/reading/query';
import { isGm, mayChange, seating } from '../../state/view';
import { LinkButton } from '../../ui/Button';
import { Item } from '../../ui/Item';
import { Panel, SecretTag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { Screen } from '../../widgets/Screen';
import { TABLE_SHAPES } from '../../widgets/tables/table-shapes';

const PAGE = 30;

function whose(table: Thing<'table'> | undefined): string {
  if (!table) return 'Stock';
  return seating().mayGm && mayChange(table) ? 'Your own' : 'The GM’s own';
}

export function TablesScreen(): VNode {
  const { limit, more } = usePaging(PAGE);
  const own = useQuery((reader) => reader.list('table', LISTED, limit), [limit]);
  const replaced = useQuery((reader) => Promise.all(SLOTS.map((slot) => readSlot(reader, slot))));
  const { mayGm } = seating();
  return (
    <Screen title="Tables" back="more">
      <div class="columns">
        <Panel title="Used by the rules">
          <ul>
            {SLOTS.filter((slot) => isGm() || slot === 'minor').map((slot) => (
              <Item
                key={slot}
                title={TABLE_SHAPES[slot].name}
                detail={whose(replaced?.find((table) => table?.id === slot))}
                aside={slot !== 'minor' && <SecretTag />}
                onOpen={`table/${slot}`}
              />
            ))}
          </ul>
          {mayGm && !isGm() && <p class="muted">The other tables that the rules use are in GM view.</p>}
        </Panel>
        <Panel title={mayGm ? 'Your tables' : 'The game’s tables'}>
          {own?.length === 0 && (
            <p class="muted">
              {mayGm ? 'Keep any random table here, and use it from the dice tray.' : 'The GM has made none public.'}
            </p>
          )}
          <ul>
            {own?.map(({ id, name, secrecy, ...table }) => (
              <Item
                key={id}
                title={name}
                detail={`${tableDice(table)}, ${plural(table.rows.length, 'row')}`}
                aside={secrecy && <SecretTag />}
                onOpen={`table/${id}`}
              />
            ))}
          </ul>
          {more(own)}
          {mayGm && (
            <LinkButton to="table/new" look="strong" icon={Plus}>
              New table
            </LinkButton>
          )}
        </Panel>
      </div>
    </Screen>
  );
}
