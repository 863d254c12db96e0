import { Coins, UserPlus } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readWounds } from '../../actions/party/harm';
import { type Pack, readInventory } from '../../actions/party/inventory';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { seating } from '../../state/view';
import { Button } from '../../ui/Button';
import { usePaging } from '../../ui/paging';
import { Screen } from '../../widgets/Screen';
import { CharacterSheet } from './CharacterSheet';
import { NewItemSheet } from './ItemSheets';
import { FIRST_PAGE, LeftBehind } from './LeftBehind';
import { MemberPanel } from './MemberPanel';
import { OrderChoice } from './Pile';
import { SaleSheet } from './SaleSheet';
import { StackSheet } from './StackSheet';
import './party.css';

/** More hauls than anyone carries. Only a long campaign's leavings come near it. */
const HAULS_READ = 50;

export function PartyScreen(): VNode {
  const [limit, setLimit] = useState(HAULS_READ);
  const { limit: places, more } = usePaging(FIRST_PAGE);
  const [inventory, wounds = []] =
    useQuery(
      (reader) => Promise.all([readInventory(reader, limit, places), readWounds(reader, Date.now())]),
      [limit, places],
    ) ?? [];
  const isOwn = ({ member }: Pack): number => Number(member.id === seating().seat);
  const editor = sheet('character');
  const sale = sheet('sale');
  const packs = inventory?.packs.toSorted((one, other) => isOwn(other) - isOwn(one)) ?? [];
  const party = inventory?.packs.map(({ member }) => member) ?? [];
  const hasGoods = packs.some(({ stacks }) => stacks.length > 0);
  const tools = (
    <>
      {hasGoods && (
        <Button icon={Coins} onClick={() => sale.open()}>
          Sell
        </Button>
      )}
      <Button icon={UserPlus} label="Add character" onClick={() => editor.open()}>
        {hasGoods ? 'Add' : 'Add character'}
      </Button>
    </>
  );
  return (
    <Screen title="Party" tools={tools}>
      {inventory && (
        <>
          {[...inventory.packs, ...inventory.places].some(({ stacks }) => stacks.length > 2) && <OrderChoice />}
          {inventory.partial && (
            <div class="row spread">
              <p class="muted grow">Some older things may not be listed.</p>
              <Button onClick={() => setLimit(Infinity)}>List everything</Button>
            </div>
          )}
          <div class="columns">
            {packs.map((pack) => (
              <MemberPanel key={pack.member.id} {...pack} wounds={wounds.filter(({ who }) => who === pack.member.id)} />
            ))}
            <LeftBehind {...inventory} more={inventory.hasMorePlaces && more(inventory.places)} />
          </div>
          {editor.isOpen && <CharacterSheet member={party.find(({ id }) => id === editor.subject)} party={party} />}
          {sheet('stack').isOpen && <StackSheet {...inventory} />}
          {sale.isOpen && <SaleSheet />}
          {sheet('new-item').isOpen && <NewItemSheet party={party} />}
        </>
      )}
    </Screen>
  );
}
