import { Download } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { install, installPrompt, isIphoneTab } from '../../platform/install';
import { remembered } from '../../platform/remembered';
import { Button } from '../../ui/Button';
import { lazy } from '../../ui/lazy';
import { Callout } from '../../ui/Panel';

// If the signal goes before it arrives, the first screen must still roll.
const InstallWarning = lazy<{ children: ComponentChildren }>(() =>
  import('./InstallWarning').then(
    (loaded) => loaded.InstallWarning,
    () => () => null,
  ),
);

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
  if (!isSecureContext || isIphoneTab()) return <InstallWarning>{notNow}</InstallWarning>;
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
