import { Download } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { install, installPrompt, isIphoneTab } from '../platform/install';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Panel';

/** How to get the app onto the home screen, where there is something to say. */
export function InstallOffer({ children }: { children?: ComponentChildren }): VNode | null {
  if (!isSecureContext) {
    return (
      <Callout tone="rose">
        <p>
          This page came over plain http, where browsers allow no installing, offline use or camera. Rolls still work
          and are saved. Open Bismuth from an https address to install it.
        </p>
        {children}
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
          The installed app starts empty. To bring your log along, save a backup here (More, then Backup) and restore it
          there.
        </p>
        {children}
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
        {children}
      </div>
    </Callout>
  );
}
