import { Cable, Cog, Factory, Flame, type LucideIcon, Power, Sparkles, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Card, editMachine, fitCore, type MachineEdit } from '../../actions/machines';
import { fedBy } from '../../log/folds/machines';
import { gives, isOperable, OWN_SUPPLY, powerFault, type Role } from '../../rules/power';
import { act } from '../../state/act';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { isGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Item, Panel } from '../../ui/Panel';
import { Sheet } from '../../widgets/Sheet';

const ICONS: Record<Role, LucideIcon> = { machine: Cog, engine: Factory, source: Zap, henge: Sparkles, core: Flame };

function SupplySheet({ card }: { card: Card }): VNode {
  const handle = sheet('supply');
  const others = useQuery((reader) => reader.shelf('machine'));
  const connect = (supply: string | null): Promise<void> =>
    act((journal) => editMachine(journal, card.id, { card: { supply } }), handle.close);
  return (
    <Sheet handle={handle} title={`What gives it ${card.power} power?`}>
      <ul>
        {others
          ?.filter((other) => other.id !== card.id && other.gives.length > 0 && other.keeper === card.keeper)
          .map((other) => (
            <Item
              key={other.id}
              title={other.name}
              detail={`Gives ${other.gives.join(' and ')}${gives(other, card.power) ? '' : ': the wrong kind'}`}
              onOpen={() => connect(other.id)}
            />
          ))}
        <Item title="Its own supply" detail="A crank, a firebox or the like" onOpen={() => connect(OWN_SUPPLY)} />
        <Item
          title="Its own demon-core"
          detail="A new one. The GM can edit its spirit"
          onOpen={() => act((journal) => fitCore(journal, card.id), handle.close)}
        />
        <Item title="Nothing" detail="Disconnect it" onOpen={() => connect(null)} />
      </ul>
    </Sheet>
  );
}

export function PowerPanel({
  card,
  chain,
  editable,
}: {
  card: Card;
  chain: readonly Card[];
  editable: boolean;
}): VNode {
  const fault = powerFault(chain);
  const faultAt = chain.findIndex(({ id }) => id === fault?.id);
  const supplying = sheet('supply');
  const fed = useQuery((reader) => reader.shelf('machine', fedBy(card.id)), [card.id]);
  const edit = (changes: MachineEdit['card']): Promise<void> =>
    act((journal) => editMachine(journal, card.id, { card: changes }));
  const switchable = !card.unstoppable && card.core === 'bound' && (card.role !== 'henge' || isGm());

  return (
    <Panel title="Power">
      <ol class="chain">
        {chain
          .map((link, index) => {
            const Icon = ICONS[link.role];
            const passesOn = chain[index - 1]?.power;
            return (
              <li
                key={link.id}
                class={index === faultAt ? 'tone-bad cut' : index < faultAt ? 'tone-muted cut' : 'tone-good'}
              >
                <Icon size={34} aria-hidden="true" />
                <div>
                  {link.id === card.id ? (
                    <strong>{link.name}</strong>
                  ) : (
                    <a href={`#/machine/${link.id}`}>{link.name}</a>
                  )}
                  <p class="muted">
                    {isOperable(link) && link.supply === OWN_SUPPLY && `On its own ${link.power} supply. `}
                    {link.gives.length > 0 &&
                      `Gives ${link.gives.join(' and ')}${link.unstoppable ? ', and cannot be stopped' : ''}. `}
                    {index < faultAt ? 'Dead.' : index > faultAt && (passesOn ? 'Live.' : 'Powered.')}
                  </p>
                  {index === faultAt && <p class="toned">{fault?.reason}</p>}
                </div>
              </li>
            );
          })
          .reverse()}
      </ol>
      {!!fed?.length && <p class="muted">Feeds {fed.map(({ name }) => name).join(', ')}.</p>}
      {editable && !card.destroyed && (
        <div class="row even">
          {isOperable(card) && (
            <Button icon={Cable} onClick={() => supplying.open()}>
              Connect
            </Button>
          )}
          {(switchable || (!card.on && card.unstoppable)) && (
            <Button icon={Power} onClick={() => edit({ on: !card.on })}>
              Switch {card.on ? 'off' : 'on'}
            </Button>
          )}
          {isGm() && card.role === 'core' && card.core === 'bound' && (
            <Button onClick={() => edit({ core: 'opened' })}>Safely opened</Button>
          )}
        </div>
      )}
      {supplying.isOpen && <SupplySheet card={card} />}
    </Panel>
  );
}
