import type { VNode } from 'preact';
import { changeCampaigns } from '../../../state/database';
import { go } from '../../../state/navigation';
import { notify, runTask } from '../../../state/notices';
import { refreshSeating } from '../../../state/reading/upkeep';
import { campaign, campaigns } from '../../../state/store';
import { isInvite } from '../../../sync/code';
import { takeCode } from '../../../sync/take';
import { Button } from '../../../ui/Button';
import { Callout } from '../../../ui/Panel';
import type { Stranger } from './inbox';

function openAndTake({ code }: Stranger, id: string): Promise<void> {
  return runTask(async () => {
    const { belowBase, from } = await changeCampaigns((tables) => takeCode(tables, id, code, Date.now()));
    await refreshSeating(id);
    campaign.value = campaigns.value.find((other) => other.id === id) ?? campaign.value;
    go('sync');
    notify({ text: belowBase ? `Let ${from.name}’s phone read your code first.` : `Synced from ${from.name}.` });
  });
}

/** A code from another game never merges by itself. `onJoin` is left out where joining is already under way. */
export function StrangerOffer({ stranger, onJoin }: { stranger: Stranger; onJoin?: () => void }): VNode {
  const { code, campaign: home } = stranger;
  if (home) {
    return (
      <Callout tone="gold">
        <p role="status">That code is from {code.game.name}, a game that this phone is in already.</p>
        <Button onClick={() => openAndTake(stranger, home)}>Open it and sync</Button>
      </Callout>
    );
  }
  return (
    <Callout tone="gold">
      <p role="status">
        That code is from another game, {code.game.name}. Nothing was taken in.
        {!isInvite(code) && ` To join, ask ${code.seat.name} to tap Invite.`}
      </p>
      {onJoin && <Button onClick={onJoin}>Join a game</Button>}
    </Callout>
  );
}
