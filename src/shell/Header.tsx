import { Dices, Eye, EyeOff, Menu, RefreshCw } from 'lucide';
import type { VNode } from 'preact';
import { go } from '../state/navigation';
import { dismissNotice } from '../state/notices';
import { syncStatus } from '../state/reading/start-cache';
import { campaign } from '../state/store';
import { isGm, seating, setGm } from '../state/view';
import { LinkButton } from '../ui/Button';
import { Icon } from '../ui/Icon';

function switchView(): void {
  // A notice may name something secret.
  dismissNotice();
  setGm(!isGm());
}

const MOST_SHOWN = 99;

function SyncButton(): VNode {
  const count = syncStatus.value.unconfirmed;
  return (
    <button
      type="button"
      class="button quiet icon sync-button"
      aria-label="Sync"
      title={count ? `${count} not yet on another phone` : undefined}
      onClick={() => go('sync')}
    >
      <Icon shape={RefreshCw} />
      Sync
      {!!count && <span>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>}
    </button>
  );
}

export function Header(): VNode {
  const gm = isGm();
  return (
    <header class={`header ${gm ? 'gm' : ''}`}>
      <a class="brand" href="#/campaigns">
        <svg viewBox="0 0 32 32" width="30" height="30" aria-hidden="true">
          <linearGradient id="sheen" gradientUnits="userSpaceOnUse" x1="2" y1="2" x2="30" y2="30">
            {['gold', 'rose', 'violet', 'cyan'].map((tone, index) => (
              <stop key={tone} offset={index / 3} stop-color={`var(--${tone})`} />
            ))}
          </linearGradient>
          <path
            d="M6 26V6h20v20H11V11h10v10h-5v-5"
            transform="rotate(45 16 16)"
            fill="none"
            stroke="url(#sheen)"
            stroke-width="2.6"
          />
        </svg>
        <span>
          <strong>{gm ? 'GM view' : 'Bismuth'}</strong> <small>{campaign.value.name}</small>
        </span>
      </a>
      {seating().mayGm && (
        <button
          type="button"
          class="button view-switch"
          role="switch"
          aria-checked={gm}
          aria-label="GM view"
          onClick={switchView}
        >
          <Icon shape={gm ? Eye : EyeOff} />
          GM
        </button>
      )}
      <SyncButton />
      <LinkButton to="dice" look="quiet" icon={Dices} label="Dice tray" />
      <LinkButton to="more" look="quiet" icon={Menu} label="More: settings, backup and rules" />
    </header>
  );
}
