import { Hammer, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { carcassOfWreck } from '../../actions/dissection/carcasses';
import { readHouse } from '../../actions/lookup';
import { lacksSecrets } from '../../actions/machines/custody';
import { revealMachine } from '../../actions/machines/discovery';
import { type Card, readChain } from '../../actions/machines/machines';
import { runMachine, whyIdle } from '../../actions/machines/runs';
import { type Member, readParty } from '../../actions/party/party';
import { isOperable, ROLE_NAMES } from '../../rules/machines/power';
import { powerFault } from '../../rules/machines/power-faults';
import { conditionOf } from '../../rules/machines/symptoms';
import { nextCarcass } from '../../state/choices/carcass';
import { activeMember } from '../../state/choices/character';
import { showResult } from '../../state/choices/shown';
import { go, path, sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { isGm, mayChange, seating, secretDiceBy } from '../../state/view';
import { act, buzz } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Callout, SecretTag, Tag } from '../../ui/Panel';
import { MachinePicture } from '../../ui/pictures/MachinePicture';
import { CharacterPicker } from '../../widgets/characters/CharacterPicker';
import { History } from '../../widgets/entries/History';
import { Notes } from '../../widgets/entries/Notes';
import { RepairSheet } from '../../widgets/goods/RepairSheet';
import { RollAction, Screen } from '../../widgets/Screen';
import { DiscoveryPanel, lookDraft, reveal, revealByLook } from './DiscoveryPanel';
import { DesignSheet } from './design/DesignSheet';
import { PowerPanel } from './PowerPanel';
import { areDiceCalled, callInWords, rollToCall } from './running/calling';
import { MachineResult } from './running/MachineResult';
import { OperatePanel } from './running/OperatePanel';
import { isStranger, OperatorSheet } from './running/OperatorSheet';
import { Rounds } from './running/Rounds';
import { SecretsPanel } from './SecretsPanel';
import { TakeoverPanel } from './TakeoverPanel';
import './machines.css';

function dissectWreck(id: string): Promise<void> {
  return act(
    (journal) => carcassOfWreck(journal, id),
    ({ name, type }) => {
      nextCarcass().value = { id, name, type };
      go('dissect');
    },
  );
}

function Summary({ card, dead }: { card: Card; dead: boolean }): VNode {
  return (
    <div class="stack tight">
      <div class="portrait">
        <MachinePicture machine={card} dead={dead} />
        <div class="stack tight">
          <div class="row">
            {card.secrecy && <SecretTag>Hidden from players</SecretTag>}
            <Tag tone="rose">{ROLE_NAMES[card.role]}</Tag>
            {isOperable(card) && <Tag tone="muted">{card.size} ft</Tag>}
            {isOperable(card) && <Tag tone="muted">{card.power} power</Tag>}
            {card.destroyed && <Tag tone="bad">Destroyed</Tag>}
            {card.groaning && !card.destroyed && <Tag tone="bad">Groaning</Tag>}
          </div>
          {card.purpose && (
            <p class="muted typed" dir="auto">
              {card.purpose}
            </p>
          )}
        </div>
      </div>
      {card.symptoms && <p class="quote">{conditionOf(card)}</p>}
    </div>
  );
}

/** Always the same button, so that its guard against double taps holds when its job changes. */
function MainAction({ card, idle, who }: { card: Card; idle: boolean; who: Member }): VNode | null {
  const { id } = card;
  if (card.secrecy) {
    // Once the GM has typed a name to hide it under, the biggest button must not give it all away.
    const isByLook = lookDraft(card).value.look.trim() !== '';
    const show = (): Promise<void> => (isByLook ? revealByLook(card) : reveal((journal) => revealMachine(journal, id)));
    return (
      <RollAction appOnly onClick={show}>
        {isByLook ? 'Reveal its look' : 'Reveal'}
      </RollAction>
    );
  }
  if (card.destroyed) {
    return (
      <RollAction appOnly onClick={() => dissectWreck(id)}>
        Dissect the wreck
      </RollAction>
    );
  }
  const operate = (): Promise<void> =>
    act(
      (journal) => runMachine(journal, id, who.id, secretDiceBy(), areDiceCalled()),
      (entry) => {
        showResult(`machine/${id}`, entry.id);
        buzz(entry.data.mishap ? 'harm' : 'roll');
      },
    );
  return (
    <RollAction
      appOnly={!isGm() && seating().hasGm}
      disabled={idle}
      onClick={() => (isStranger(who) ? sheet('operator').open() : operate())}
    >
      Operate
    </RollAction>
  );
}

export function MachineScreen(): VNode {
  const id = path.value[1] ?? '';
  const loaded = useQuery(async (reader) => {
    const [card, works, party, house] = await Promise.all([
      reader.thing('machine', id),
      reader.thing('works', id),
      readParty(reader),
      readHouse(reader),
    ]);
    const [chain, lacking] = card ? await Promise.all([readChain(reader, card), lacksSecrets(reader, card)]) : [[]];
    return { card, works, party, house, chain, lacking };
  });
  if (!loaded?.card || loaded.card.removed) {
    return (
      <Screen title="Machine" back="machines">
        {loaded && <p class="muted">There is no such machine here.</p>}
      </Screen>
    );
  }

  const { card, party, house, chain } = loaded;
  // What the GM runs on paper has no secrets on any phone.
  const lacking = loaded.lacking && !card.gmRuns;
  const works = lacking || card.gmRuns ? undefined : loaded.works;
  const place = `machine/${id}` as const;
  const here = seating().mayGm;
  const runnable = here && !lacking && isOperable(card) && !card.destroyed;
  const member = activeMember(party);
  const idle = whyIdle(card, chain);
  const [design, repairing] = [sheet('design'), sheet('repair')];
  const hasAction = card.destroyed || !!card.secrecy || runnable;
  const callsOut = (!here || card.gmRuns) && isOperable(card) && !card.destroyed;
  const calling = callsOut || areDiceCalled() ? callInWords(card, member, house) : undefined;
  const action = callsOut ? (
    <RollAction onClick={() => rollToCall(card, member.id)} />
  ) : (
    hasAction && <MainAction card={card} idle={!!idle} who={member} />
  );

  return (
    <Screen
      title={card.name}
      back="machines"
      tools={
        here && mayChange(card) && <Button look="quiet" icon={Pencil} label="Edit" onClick={() => design.open()} />
      }
      hint={callsOut ? calling : runnable && !card.secrecy ? (idle ?? calling) : undefined}
      action={action}
    >
      <div class="columns">
        <div class="stack">
          <MachineResult place={place} card={card} />
          <Summary card={card} dead={!!powerFault(chain)} />
          {!here && (
            <Callout>
              <p>
                This is run from the GM’s phone.{callsOut && ' You roll your own Operator dice, here or for real.'} Sync
                to catch up with it.
              </p>
            </Callout>
          )}
          {callsOut && !here && <CharacterPicker party={party} label="Operator" />}
          {isGm() && <DiscoveryPanel card={card} chain={chain} />}
          {here && lacking && !card.destroyed && <TakeoverPanel card={card} works={loaded.works} />}
          {runnable && !card.secrecy && <OperatePanel card={card} works={works} party={party} house={house} />}
          {here && !card.gmRuns && <Rounds place={place} />}
          {works && <SecretsPanel card={card} works={works} member={member} house={house} />}
        </div>
        <div class="stack">
          <PowerPanel card={card} chain={chain} editable={here} />
          {runnable && !card.secrecy && (
            <div class="row even">
              <Button icon={Hammer} onClick={() => repairing.open('health')}>
                Repair
              </Button>
              {card.supplyBroken && <Button onClick={() => repairing.open('supply')}>Rebuild the supply</Button>}
            </div>
          )}
          <Notes on={card} />
          <History
            about={[
              { type: 'machine', id },
              { type: 'works', id },
            ]}
          />
        </div>
      </div>
      {design.isOpen && mayChange(card) && <DesignSheet card={card} works={works} />}
      {repairing.isOpen && (
        <RepairSheet
          handle={repairing}
          job={repairing.subject === 'supply' ? 'supply' : 'health'}
          target={card}
          onDone={(entry) => showResult(place, entry.id)}
        />
      )}
      {sheet('operator').isOpen && <OperatorSheet />}
    </Screen>
  );
}
