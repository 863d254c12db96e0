import { ScanLine, UserPlus } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listed, present } from '../../log/text';
import { go } from '../../state/navigation';
import { dismissNotice, notice } from '../../state/notices';
import { campaign } from '../../state/store';
import { oddDateOf, whoIsOutdated } from '../../sync/doubts';
import { canBeScanned, DENSITIES, secondsToSend } from '../../sync/frames';
import { NEWCOMER } from '../../sync/give';
import { wordsFor } from '../../sync/words';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Callout, Panel } from '../../ui/Panel';
import { OpenedUnasked } from '../../widgets/numbers/OpenedUnasked';
import { Progress } from '../../widgets/Progress';
import { Screen } from '../../widgets/Screen';
import { WaitingList } from '../../widgets/waiting/WaitingList';
import type { Inbox, Visitor } from './arrivals/inbox';
import { Visitors } from './arrivals/Visitors';
import { AnimatedCode, StillCode } from './codes/AnimatedCode';
import { NoCamera } from './codes/ByText';
import { useShownCode } from './codes/shown-code';
import { Viewfinder } from './codes/Viewfinder';

const WORTH_SAYING_SECONDS = 4;
const TEDIOUS_SECONDS = 60;

function Words({ digest }: { digest?: number }): VNode {
  return (
    <div>
      <p class="label">This phone’s words</p>
      {digest !== undefined && (
        <section class="sync-words" aria-label="Sync words">
          {wordsFor(digest)}
        </section>
      )}
    </div>
  );
}

/** What is known of the phones read. On a small screen their list is out of sight, and an iPhone cannot buzz. */
function promptFor(visitors: readonly Visitor[], digest: number | undefined): string {
  if (visitors.length === 0) return 'One phone reads each of the others. Then they all read that one.';
  const stateOf = ({ code, arrivals, readAt }: Visitor): string => {
    const hasTrouble = arrivals.at(-1)?.belowBase || arrivals.some(({ losers }) => losers.length > 0);
    if (hasTrouble || whoIsOutdated(code) || oddDateOf(code, readAt)) return 'trouble';
    return code.digest === digest ? 'inStep' : 'behind';
  };
  const [inStep, behind, trouble] = ['inStep', 'behind', 'trouble'].map((state) =>
    listed(visitors.flatMap((visitor) => (stateOf(visitor) === state ? visitor.code.seat.name : [])).reverse()),
  );
  return present([
    inStep && `In step with ${inStep}.`,
    behind && `Read ${behind}, who still must read this phone.`,
    trouble && `Read ${trouble}: see below.`,
  ]).join(' ');
}

function AppAddress(): VNode {
  const address = location.href.split('#')[0] ?? '';
  return (
    <Panel title="No Bismuth yet?">
      <div class="app-address">
        <StillCode text={address} label="The app’s address" />
        <p class="muted">
          A phone’s own camera opens the app from this code. That first visit needs a signal. <code>{address}</code>
        </p>
      </div>
    </Panel>
  );
}

interface GameSyncProps {
  inbox: Inbox;
  /** `invite` shows the whole game, for a phone that is joining, and `show` the usual code. Neither uses the camera. */
  mode?: string;
  /** What to do about a code from another game. */
  offer: ComponentChildren;
}

export function GameSync({ inbox, mode, offer }: GameSyncProps): VNode {
  const inviting = mode === 'invite';
  const visitors = inbox.visitors.value;
  const code = useShownCode(inviting ? [NEWCOMER] : visitors.map(({ heads }) => heads));
  const [coarse, setCoarse] = useState(false);
  // The code that it offered is now on show.
  useEffect(() => {
    if (notice.value?.offersCode) dismissNotice();
  }, []);
  const density = coarse ? DENSITIES.coarse : DENSITIES.fine;
  const seconds = code ? secondsToSend(code.bytes.length, density) : 0;
  const invite = !inviting && (
    <Button icon={UserPlus} onClick={() => go('sync/invite')}>
      Invite
    </Button>
  );
  return (
    <Screen
      title={inviting ? `Invite to ${campaign.value.name}` : 'Sync'}
      back={inviting ? 'sync' : undefined}
      tools={invite}
    >
      <div class="columns">
        <div class="stack tight">
          {!code ? (
            <div class="sync-code" />
          ) : canBeScanned(code.bytes.length, density) ? (
            <AnimatedCode code={code} density={density} />
          ) : (
            <Callout tone="gold">
              <p>This is too long to scan. Tap No camera, and send it as a file.</p>
            </Callout>
          )}
          {seconds >= WORTH_SAYING_SECONDS && (
            <p class="muted">
              This takes about {seconds} s to read.{seconds > TEDIOUS_SECONDS && ' A file is quicker.'}
            </p>
          )}
        </div>
        <div class="stack">
          {inviting ? (
            <>
              <p>
                On the other phones, tap <strong>Sync</strong>, then <strong>Join a game</strong>, and point at this.
              </p>
              <Words digest={code?.digest} />
            </>
          ) : mode === 'show' ? (
            <>
              <p>
                On the other phones, tap <strong>Sync</strong> and point at this.
              </p>
              <Words digest={code?.digest} />
              <Button icon={ScanLine} onClick={() => go('sync')}>
                Read their codes too
              </Button>
            </>
          ) : (
            <Viewfinder inbox={inbox} prompt={promptFor(visitors, code?.digest)}>
              <Words digest={code?.digest} />
            </Viewfinder>
          )}
          <Progress task={inbox.task} />
          {offer}
          {!inviting && <OpenedUnasked />}
          {!inviting && <WaitingList />}
          <Visitors visitors={visitors} digest={code?.digest} />
          {inviting && <AppAddress />}
          <Chip value={coarse} onChange={setCoarse}>
            A slower, coarser code
          </Chip>
          <NoCamera inbox={inbox} code={code} />
        </div>
      </div>
    </Screen>
  );
}
