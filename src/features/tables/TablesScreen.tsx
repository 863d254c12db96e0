import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { isSlot, SLOTS } from '../../log/folds/campaign';
import { plural } from '../../log/text';
import { formatDice } from '../../rules/dice';
import { useQuery } from '../../state/query';
import { isGm } from '../../state/view';
import { LinkButton } from '../../ui/Button';
import { Item, Panel, SecretTag } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { TABLE_SHAPES } from '../../widgets/table-shapes';

export function TablesScreen(): VNode {
  const tables = useQuery((reader) => reader.shelf('table'));
  const own = tables?.filter(({ id }) => !isSlot(id));
  return (
    <Screen title="Tables" back="more">
      <div class="columns">
        <Panel title="Used by the rules">
          <ul>
            {SLOTS.filter((slot) => isGm() || slot === 'minor').map((slot) => (
              <Item
                key={slot}
                title={TABLE_SHAPES[slot].name}
                detail={tables?.some(({ id }) => id === slot) ? 'Your own' : 'Stock'}
                aside={slot !== 'minor' && <SecretTag />}
                onOpen={`table/${slot}`}
              />
            ))}
          </ul>
          {!isGm() && <p class="muted">The other tables that the rules use are in GM view.</p>}
        </Panel>
        <Panel title="Your tables">
          {own?.length === 0 && <p class="muted">Keep any random table here, and use it from the dice tray.</p>}
          <ul>
            {own?.map(({ id, name, die, rows, secrecy }) => (
              <Item
                key={id}
                title={name}
                detail={`${formatDice(die)}, ${plural(rows.length, 'row')}`}
                aside={secrecy && <SecretTag />}
                onOpen={`table/${id}`}
              />
            ))}
          </ul>
          <LinkButton to="table/new" look="strong" icon={Plus}>
            New table
          </LinkButton>
        </Panel>
      </div>
    </Screen>
  );
}
