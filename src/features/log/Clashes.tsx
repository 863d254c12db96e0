import type { VNode } from 'preact';
import { dismissClashes, readClashes } from '../../actions/game/clashes';
import { plural } from '../../log/text';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Panel';

export function Clashes(): VNode | null {
  const { contests = [], undos = [] } = useQuery(readClashes) ?? {};
  const clashes = [...contests, ...undos];
  if (clashes.length === 0) return null;
  return (
    <Callout tone="rose">
      <details>
        <summary class="log-summary">{plural(clashes.length, 'clash', 'clashes')} between entries</summary>
        <div class="stack tight">
          {clashes.map((clash, index) => (
            <p key={index}>{clash}</p>
          ))}
          {contests.length > 0 && (
            <p class="muted">Every phone settles these the same way. Undo one of the two entries to clear it.</p>
          )}
          {undos.length > 0 && <Button onClick={() => act(dismissClashes)}>Let the undos stand</Button>}
        </div>
      </details>
    </Callout>
  );
}
