import { UserPlus } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readInventory } from '../../actions/inventory';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Screen } from '../../widgets/Screen';
import { CharacterSheet } from './CharacterSheet';
import { NewItemSheet } from './ItemSheets';
import { LeftBehind } from './LeftBehind';
import { MemberPanel } from './MemberPanel';
import { OrderChoice } from './Pile';
import { StackSheet } from './StackSheet';
import { useWounds } from './Wounds';
import './party.css';

/** More hauls than anyone carries. Only a long campaign's leavings come near it. */
const HAULS_READ = 50;

export function PartyScreen(): VNode {
  const [limit, setLimit] = useState(HAULS_READ);
  const inventory = useQuery((reader) => readInventory(reader, limit), [limit]);
  const wounds = useWounds(!!inventory);
  const editor = sheet('character');
  const add = (
    <Button icon={UserPlus} onClick={() => editor.open()}>
      Add character
    </Button>
  );
  const party = inventory?.packs.map(({ member }) => member) ?? [];
  return (
    <Screen title="Party" tools={add}>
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
            {inventory.packs.map((pack) => (
              <MemberPanel key={pack.member.id} {...pack} wounds={wounds.filter(({ who }) => who === pack.member.id)} />
            ))}
            <LeftBehind {...inventory} />
          </div>
          {editor.isOpen && (
            <CharacterSheet member={party.find(({ id }) => id === editor.subject)} alone={party.length === 1} />
          )}
          {sheet('stack').isOpen && <StackSheet {...inventory} />}
          {sheet('new-item').isOpen && <NewItemSheet party={party} />}
        </>
      )}
    </Screen>
  );
}
