import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { install, installPrompt, isIphoneTab } from '../platform/install';
import { remembered } from '../platform/remembered';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Panel';

/** How to get the app onto the home screen, where there is something to say. */
export function InstallOffer({ dismissible }: { dismissible?: boolean }): VNode | null {
  const declined = remembered<boolean>('phone', 'installDeclined');
  if (dismissible && declined.value) return null;
  const decline = (): void => {
    declined.value = true;
  };
  const notNow = dismissible && (
    <Button look="quiet" onClick={decline}>
      Not now
    </Button>
  );
  if (!isSecureContext) {
    return (
      <Callout tone="rose">
        <p>
          This page came over plain http, where browsers allow no installing, offline use or camera. Rolls still work
          and are saved. Open Bismuth from an https address to install it.
        </p>
        {notNow}
      </Callout>
    );
  }
  if (isIphoneTab()) {
    return (
      <Callout tone="gold">
        <p>
          <strong>Install before you play.</strong> Safari erases a site’s data after 7 days without a visit. Installed
          apps are spared. Tap Safari’s Share button, then Add to Home Screen.
        </p>
        <p>
          Then <strong>open the new icon once with a signal</strong>, until it says “Ready for offline use”. It shares
          nothing with Safari, so it starts empty. To bring your log along, save a backup here (More, then Backup) and
          restore it there.
        </p>
        {notNow}
      </Callout>
    );
  }
  if (!installPrompt.value) return null;
  return (
    <Callout>
      <p>Put Bismuth on your home screen, and it opens like any app, signal or not.</p>
      <div class="row">
        <Button icon={Download} onClick={install}>
          Install
        </Button>
        {notNow}
      </div>
    </Callout>
  );
}
