import { Plus, Zap } from 'lucide';
import type { VNode } from 'preact';
import { readPowered } from '../../actions/machines/chains';
import type { Card } from '../../actions/machines/machines';
import { OPERABLE, SOURCES } from '../../log/folds/machines';
import { isOperable, ROLE_NAMES } from '../../rules/machines/power';
import { conditionOf } from '../../rules/machines/symptoms';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { seating } from '../../state/view';
import { Button } from '../../ui/Button';
import { Item } from '../../ui/Item';
import { Panel, SecretTag, Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { MachinePicture } from '../../ui/pictures/MachinePicture';
import { RulesLink, Screen } from '../../widgets/Screen';
import { DesignSheet } from './design/DesignSheet';
import { NewMachineSheet } from './design/NewMachineSheet';
import { MachineResult } from './running/MachineResult';
import { Rounds } from './running/Rounds';
import './machines.css';

const PAGE = 20;

function Status({ card, dead }: { card: Card; dead: boolean }): VNode | null {
  if (card.secrecy) return <SecretTag>Hidden</SecretTag>;
  if (card.destroyed) return <Tag tone="bad">Destroyed</Tag>;
  if (card.groaning) return <Tag tone="bad">Groaning</Tag>;
  return dead ? <Tag tone="muted">No power</Tag> : null;
}

interface CardsProps {
  indexKey: string;
  whenEmpty?: string;
}

/** One list, paged by itself so that neither list crowds the other out. */
function Cards({ indexKey, whenEmpty }: CardsProps): VNode | null {
  const { limit, more } = usePaging(PAGE);
  const listed = useQuery((reader) => readPowered(reader, indexKey, limit), [limit]);
  if (!listed?.length) return listed && whenEmpty ? <p class="muted">{whenEmpty}</p> : null;
  const items = listed.map(({ card, fault }) => (
    <Item
      key={card.id}
      picture={<MachinePicture machine={card} dead={!!fault} />}
      title={card.name}
      detail={
        <>
          {isOperable(card) ? conditionOf(card) : `${ROLE_NAMES[card.role]}: gives ${card.gives.join(' and ')} power`}{' '}
          <Status card={card} dead={!!fault} />
        </>
      }
      onOpen={`machine/${card.id}`}
    />
  ));
  return (
    <>
      <ul>{items}</ul>
      {more(listed)}
    </>
  );
}

export function MachinesScreen(): VNode {
  const [adding, design] = [sheet('new-machine'), sheet('design')];
  const { mayGm } = seating();
  const add = mayGm && (
    <Button look="main" icon={Plus} onClick={() => adding.open()}>
      New machine
    </Button>
  );
  return (
    <Screen title="Machines" tools={<RulesLink topic="machines" />} action={add}>
      <div class="columns">
        <div class="stack">
          <MachineResult place="machines" />
          {mayGm && <Rounds place="machines" />}
          <Panel>
            <Cards
              indexKey={OPERABLE}
              whenEmpty={`No machines yet. ${mayGm ? 'Find one of the twelve, let a d12 pick, or make your own.' : 'Those that the GM reveals arrive when you sync.'}`}
            />
          </Panel>
        </div>
        <div class="stack">
          <Panel title="Power sources">
            <Cards indexKey={SOURCES} whenEmpty={mayGm ? undefined : 'None found yet.'} />
            {mayGm && (
              <Button icon={Zap} onClick={() => design.open('source')}>
                New source, henge or core
              </Button>
            )}
          </Panel>
        </div>
      </div>
      {adding.isOpen && <NewMachineSheet />}
      {design.isOpen && <DesignSheet />}
    </Screen>
  );
}
