import type { VNode } from 'preact';
import { lostLog, rebuilt } from '../state/store';
import { Button, LinkButton } from '../ui/Button';
import { Callout } from '../ui/Panel';

/** What has become of the database, when that is anything but "it opened". */
export function StoreNews(): VNode {
  const dismiss = (): void => {
    lostLog.value = undefined;
  };
  return (
    <div class="store-news">
      {rebuilt.value !== undefined ? (
        <label class="stack tight">
          Bringing your log up to date. This happens once, and is safe to interrupt.
          <progress value={rebuilt.value} />
        </label>
      ) : (
        <Callout tone="bad">
          <p role="alert">
            <strong>
              The log of <bdi>{lostLog.value}</bdi> is gone from this phone.
            </strong>{' '}
            The browser has cleared Bismuth’s data. A backup brings it back, and nothing that you roll meanwhile will
            override it.
          </p>
          <div class="row">
            <LinkButton to="backup" look="strong">
              Restore a backup
            </LinkButton>
            <Button onClick={dismiss}>Start afresh</Button>
          </div>
        </Callout>
      )}
    </div>
  );
}
