import { Plus, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Card, readChain } from '../../actions/machines';
import { LISTED } from '../../log/things';
import { isOperable, powerFault, ROLE_NAMES } from '../../rules/power';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { isGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Item, Panel, SecretTag, Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { PreparedCarcasses } from '../../widgets/on-demand';
import { RulesLink, Screen } from '../../widgets/Screen';
import { DesignSheet } from './DesignSheet';
import { MachineResult } from './MachineResult';
import { NewMachineSheet } from './NewMachineSheet';
import { Rounds } from './Rounds';
import './machines.css';

const PAGE = 20;

function Status({ card, dead }: { card: Card; dead: boolean }): VNode | null {
  if (card.secrecy) return <SecretTag>Hidden</SecretTag>;
  if (card.destroyed) return <Tag tone="bad">Destroyed</Tag>;
  if (card.groaning) return <Tag tone="bad">Groaning</Tag>;
  return dead ? <Tag tone="muted">No power</Tag> : null;
}

export function MachinesScreen(): VNode {
  const { limit, more } = usePaging(PAGE);
  const listed = useQuery(
    async (reader) =>
      Promise.all(
        (await reader.shelf('machine', LISTED, limit)).map(async (card) => ({
          card,
          dead: !!powerFault(await readChain(reader, card)),
        })),
      ),
    [limit],
  );
  const [adding, design] = [sheet('new-machine'), sheet('design')];
  const list = (operable: boolean): VNode => (
    <ul>
      {listed
        ?.filter(({ card }) => isOperable(card) === operable)
        .map(({ card, dead }) => (
          <Item
            key={card.id}
            title={card.name}
            detail={operable ? card.symptoms : `${ROLE_NAMES[card.role]}: ${card.gives.join(' and ')}`}
            aside={<Status card={card} dead={dead} />}
            onOpen={`machine/${card.id}`}
          />
        ))}
    </ul>
  );
  const add = (
    <Button look="main" icon={Plus} onClick={() => adding.open()}>
      New machine
    </Button>
  );
  return (
    <Screen title="Machines" tools={<RulesLink topic="machines" />} action={add}>
      <div class="columns">
        <div class="stack">
          <MachineResult place="list" />
          <Rounds place="list" />
          <Panel>
            {listed?.some(({ card }) => isOperable(card))
              ? list(true)
              : listed && (
                  <p class="muted">No machines yet. Find one of the twelve, let a d12 pick, or make your own.</p>
                )}
            {more(listed)}
          </Panel>
        </div>
        <div class="stack">
          <Panel title="Power sources">
            {listed?.some(({ card }) => !isOperable(card)) && list(false)}
            <Button icon={Zap} onClick={() => design.open('source')}>
              New source, henge or core
            </Button>
          </Panel>
          {isGm() && <PreparedCarcasses />}
        </div>
      </div>
      {adding.isOpen && <NewMachineSheet />}
      {design.isOpen && <DesignSheet />}
    </Screen>
  );
}
