import { Cable, Power } from 'lucide';
import type { VNode } from 'preact';
import { readPowered } from '../../actions/machines/chains';
import { type Card, editMachine, fitCore, type MachineEdit } from '../../actions/machines/machines';
import { fedBy, SUPPLIERS } from '../../log/folds/machines';
import { plural } from '../../log/text';
import { isOperable, OWN_SUPPLY, UNTRACED } from '../../rules/machines/power';
import { gives, powerFault } from '../../rules/machines/power-faults';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { isGm, mayChange } from '../../state/view';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Item } from '../../ui/Item';
import { Panel, Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { MachinePicture } from '../../ui/pictures/MachinePicture';
import { Sheet } from '../../widgets/Sheet';

const SUPPLIERS_SHOWN = 20;
const LINKS_SHOWN = 8;

/** What draws its power straight from a card, as a list of names. */
export function useNamesFedBy(id: string | undefined): string | undefined {
  const fed = useQuery(async (reader) => (id ? reader.list('machine', fedBy(id)) : []), [id]);
  return fed?.map(({ name }) => name).join(', ') || undefined;
}

function SupplySheet({ card }: { card: Card }): VNode {
  const handle = sheet('supply');
  const { limit, more } = usePaging(SUPPLIERS_SHOWN);
  const listed = useQuery((reader) => readPowered(reader, SUPPLIERS, limit), [limit]);
  const suppliers = listed?.filter((other) => other.card.id !== card.id);
  const connect = (supply: string | null): Promise<void> =>
    act((journal) => editMachine(journal, card.id, { card: { supply } }), handle.close);
  return (
    <Sheet handle={handle} title={`What gives it ${card.power} power?`}>
      <ul>
        {suppliers?.map(({ card: other, fault }) => (
          <Item
            key={other.id}
            picture={<MachinePicture decorative machine={other} dead={!!fault} />}
            title={other.name}
            detail={
              fault?.reason ?? `Gives ${other.gives.join(' and ')}${gives(other, card.power) ? '' : ': the wrong kind'}`
            }
            aside={fault && <Tag tone="bad">Dead</Tag>}
            onOpen={() => connect(other.id)}
          />
        ))}
      </ul>
      {more(listed)}
      <ul>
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
  const supplying = sheet('supply');
  const fed = useNamesFedBy(card.id);
  const edit = (changes: MachineEdit['card']): Promise<void> =>
    act((journal) => editMachine(journal, card.id, { card: changes }));
  const { limit, more } = usePaging(LINKS_SHOWN);
  const [nearest, further] = [chain.slice(0, limit), chain.slice(limit)];
  const isUntraced = chain.at(-1)?.supply === UNTRACED;
  const switchable = !card.unstoppable && card.core === 'bound' && (card.role !== 'henge' || isGm());

  return (
    <Panel title="Power">
      {further.length > 0 && (
        <div class="row spread">
          <p class="muted grow">
            {plural(further.length, 'more link')}, from {further.at(-1)?.name} down. {powerFault(further)?.reason}
          </p>
          {more(nearest)}
        </div>
      )}
      <ol class="chain">
        {nearest
          .map((link, index) => {
            const fault = powerFault(chain.slice(index));
            const atFault = fault?.id === link.id;
            return (
              <li
                key={link.id}
                class={atFault ? 'tone-bad cut' : fault ? 'tone-muted cut' : isUntraced ? 'tone-muted' : 'tone-good'}
              >
                <MachinePicture machine={link} dead={!!fault} decorative={link.id === card.id} />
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
                    {link.supply === UNTRACED && 'Nobody has traced its power yet. '}
                    {fault ? !atFault && 'Dead.' : !isUntraced && (index > 0 ? 'Live.' : 'Powered.')}
                  </p>
                  {atFault && <p class="toned">{fault.reason}</p>}
                </div>
              </li>
            );
          })
          .reverse()}
      </ol>
      {fed && <p class="muted">Feeds {fed}.</p>}
      {editable && !card.destroyed && (
        <div class="row even">
          {isOperable(card) && mayChange(card) && (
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
      {supplying.isOpen && mayChange(card) && <SupplySheet card={card} />}
    </Panel>
  );
}
