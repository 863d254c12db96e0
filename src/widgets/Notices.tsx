import { X } from 'lucide';
import type { VNode } from 'preact';
import { go } from '../state/navigation';
import { dismissNotice, type Notice, notice } from '../state/notices';
import { Button } from '../ui/Button';
import { lazy } from '../ui/lazy';

const NumberToSay = lazy(async () => (await import('./numbers/NumberToSay')).NumberToSay);

function showCode(): void {
  dismissNotice();
  go('sync/show');
}

export function Notices({ except }: { except?: Notice }): VNode {
  const shown = notice.value === except ? undefined : notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={`notice ${shown.problem ? 'tone-bad' : 'tone-good'}`} role={shown.problem ? 'alert' : undefined}>
          <p class={(shown.action && shown.offersCode) || shown.revealed ? 'above' : undefined}>
            {shown.text}
            {shown.working && <progress aria-label={shown.text} value={shown.working.share} />}
          </p>
          {shown.revealed && <NumberToSay key={shown.revealed.join()} ids={shown.revealed} />}
          {shown.action && <Button onClick={shown.action.run}>{shown.action.label}</Button>}
          {shown.offersCode && (
            <Button look={shown.revealed?.length ? undefined : 'strong'} submits={false} onClick={showCode}>
              Show code
            </Button>
          )}
          <Button look="quiet" icon={X} label="Dismiss" onClick={dismissNotice} />
        </div>
      )}
    </div>
  );
}
