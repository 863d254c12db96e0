import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { canVibrate } from '../../platform/haptics';
import { isIphoneTab } from '../../platform/install';
import { checkOffline, offline } from '../../platform/updates';
import { canKeepAwake } from '../../platform/wake-lock';
import { changeSetting, type Settings, setting } from '../../state/settings';
import { seating } from '../../state/view';
import { Chip } from '../../ui/Chip';
import { Item } from '../../ui/Item';
import { Facts, Panel } from '../../ui/Panel';
import { Credits } from '../../widgets/Credits';
import { InstallOffer } from '../../widgets/install/InstallOffer';
import { Screen } from '../../widgets/Screen';
import { openExample } from './example';

const OFFLINE_WORDS = {
  ready: isIphoneTab() ? 'Ready in Safari only' : 'Ready',
  preparing: 'Getting ready…',
  incomplete: 'Not ready: needs a signal',
  unavailable: 'Not available here',
};

export function MoreScreen(): VNode {
  // Another site may have emptied the cache since the start.
  useEffect(() => void checkOffline(), []);
  const toggle = (name: keyof Settings, label: string): VNode => (
    <Chip value={setting(name)} onChange={(on) => changeSetting(name, on)}>
      {label}
    </Chip>
  );
  return (
    <Screen title="More">
      <div class="columns">
        <Panel>
          <ul>
            <Item title="Rules" detail="A short reference, with search" onOpen="rules" />
            <Item title="House rules" detail="Four choices for this campaign" onOpen="house" />
            <Item title="Tables" detail="Replace the stock ones, or keep your own" onOpen="tables" />
            <Item title="Field guide" detail="What the party has learned" onOpen="guide" />
            <Item
              title="Game"
              detail={seating().game ? 'Your seat, and inviting others' : 'Play on several phones'}
              onOpen={seating().game ? 'game' : 'sync'}
            />
            <Item title="Campaigns" detail="Create, rename, switch, delete" onOpen="campaigns" />
            <Item title="Backup" detail="Save everything to a file, or restore it" onOpen="backup" />
            <Item title="Check this phone" detail="Try offline use, saving and the camera" onOpen="check" />
            <Item title="Example campaign" detail="An evening in full swing, to poke at" onOpen={openExample} />
          </ul>
        </Panel>
        <div class="stack">
          <Panel title="Settings">
            <div class="segments">
              {toggle('realDice', 'Real dice')}
              {canVibrate && toggle('haptics', 'Haptics')}
              {canKeepAwake && toggle('keepAwake', 'Keep the screen awake')}
            </div>
            <Facts
              facts={[
                ['Offline use', OFFLINE_WORDS[offline.value]],
                ['Version', import.meta.env.VITE_VERSION],
              ]}
            />
            <p class="muted">GM view is a courtesy screen, not a lock: anyone holding the phone can switch it on.</p>
          </Panel>
          <InstallOffer />
          <Credits />
        </div>
      </div>
    </Screen>
  );
}
