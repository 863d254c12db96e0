import type { VNode } from 'preact';
import { isSealedNewer } from '../../../actions/game/sealing';
import type { PlanKind } from '../../../log/things/plans';
import { useQuery } from '../../../state/reading/query';
import { seating } from '../../../state/view';
import { Callout } from '../../../ui/Panel';

function Warning({ kind, id }: { kind: 'carcass' | 'route'; id: string }): VNode | null {
  if (!useQuery((reader) => isSealedNewer(reader, kind, id), [kind, id])) return null;
  return (
    <Callout tone="gold">
      <p>
        Another phone’s seal is newer than this prep, and rolls use the seal. Restore that phone’s backup to see it.
      </p>
    </Callout>
  );
}

/** Beside a revealed thing in GM view, when what this phone shows of it is out of date. */
export function NewerSeal({ kind, id }: { kind: PlanKind; id: string }): VNode | null {
  return seating().sealing && (kind === 'carcass' || kind === 'route') ? <Warning kind={kind} id={id} /> : null;
}
