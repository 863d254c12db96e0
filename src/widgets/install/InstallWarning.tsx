import type { ComponentChildren, VNode } from 'preact';
import { Callout } from '../../ui/Panel';

/** For the two places where a tab is not good enough: plain http, and Safari on an iPhone. */
export function InstallWarning({ children }: { children: ComponentChildren }): VNode {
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
      {children}
    </Callout>
  );
}
