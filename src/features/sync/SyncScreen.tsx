import { ScanLine, Users } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepAwake } from '../../platform/wake-lock';
import { go, path } from '../../state/navigation';
import { campaign } from '../../state/store';
import { seating } from '../../state/view';
import { isInvite } from '../../sync/code';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { Screen } from '../../widgets/Screen';
import { type Inbox, useInbox } from './arrivals/inbox';
import { StrangerOffer } from './arrivals/StrangerOffer';
import { NoCamera } from './codes/ByText';
import { Viewfinder } from './codes/Viewfinder';
import { GameSync } from './GameSync';
import { JoinForm } from './game/JoinForm';
import './sync.css';

function Solo({ inbox, offer }: { inbox: Inbox; offer?: VNode }): VNode {
  return (
    <Screen title="Play together">
      <p>
        {campaign.value.name} is on this phone alone. In a game, everyone rolls on their own phone, and the phones catch
        up by showing each other a code. No signal is needed.
      </p>
      {offer}
      <div class="columns">
        <Panel>
          <Button look="strong" icon={Users} onClick={() => go('game')}>
            Start a game
          </Button>
          <p class="muted">One phone does this, usually the GM’s.</p>
          {!offer && (
            <>
              <Button look="strong" icon={ScanLine} onClick={() => go('sync/join')}>
                Join a game
              </Button>
              <p class="muted">Everyone else does this, and points at its invite.</p>
            </>
          )}
        </Panel>
        <div class="stack">
          <NoCamera inbox={inbox} />
          <Progress task={inbox.task} />
        </div>
      </div>
    </Screen>
  );
}

function InviteScanner({ inbox, offer }: { inbox: Inbox; offer?: VNode }): VNode {
  return (
    <Screen title="Join a game" back="sync">
      <div class="columns">
        <Viewfinder
          large
          inbox={inbox}
          prompt="Ask anyone in the game to tap Sync, then Invite. Point at their code."
        />
        <div class="stack">
          <Progress task={inbox.task} />
          {offer}
          <NoCamera inbox={inbox} />
        </div>
      </div>
    </Screen>
  );
}

export function SyncScreen(): VNode {
  const inbox = useInbox();
  const [, mode] = path.value;
  const inGame = !!seating().game;
  const [accepted, setAccepted] = useState(false);
  useEffect(keepAwake, []);

  function dismiss(): void {
    inbox.stranger.value = undefined;
    setAccepted(false);
  }

  const stranger = inbox.stranger.value;
  const invite = stranger && !stranger.campaign && isInvite(stranger.code) ? stranger.code : undefined;
  // In a game the camera is on for other reasons, and may have caught the next table's invite.
  if (invite && (accepted || mode === 'join' || !inGame)) {
    // Joining may put the open campaign in a game, and the form has to outlast that.
    return <JoinForm invite={invite} onJoining={() => setAccepted(true)} onCancel={dismiss} />;
  }

  const join = (): void => (invite ? setAccepted(true) : go('sync/join'));
  const offer = stranger && <StrangerOffer stranger={stranger} onJoin={mode === 'join' ? undefined : join} />;
  // A code from the open game has been taken in, so there is nothing to join.
  if (mode === 'join' && inbox.visitors.value.length === 0) return <InviteScanner inbox={inbox} offer={offer} />;
  return inGame ? <GameSync inbox={inbox} mode={mode} offer={offer} /> : <Solo inbox={inbox} offer={offer} />;
}
