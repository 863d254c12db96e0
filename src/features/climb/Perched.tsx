import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readPerches } from '../../actions/climbing/perches';
import type { Member } from '../../actions/party/party';
import type { Thing } from '../../log/things/things';
import { whereabouts } from '../../log/words/climbing';
import { namerFor } from '../../log/words/words';
import { midSentence } from '../../rules/names';
import { activeMember, pickMember } from '../../state/choices/character';
import { selectRoute } from '../../state/choices/route';
import { putResultAway } from '../../state/choices/shown';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import type { Reader } from '../../storage/reading/reader';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Callout } from '../../ui/Panel';
import { companyTicks } from './company';
import { ShiftSheet } from './ShiftSheet';

const MOST_SHOWN = 8;

function tryAgain({ who, route }: Thing<'perch'>): void {
  companyTicks().value = undefined;
  pickMember(who.id);
  selectRoute(route.id);
  putResultAway('climb');
  requestAnimationFrame(() => document.getElementById('stakes')?.scrollIntoView());
}

function readPerched(reader: Reader): Promise<[Thing<'perch'>[], number]> {
  return Promise.all([readPerches(reader, MOST_SHOWN), reader.total('perch')]);
}

/** Everyone who is still on a route, in one banner that shows one of them at a time. */
export function Perched({ party }: { party: [Member, ...Member[]] }): VNode | null {
  const [perches = [], total = 0] = useQuery(readPerched) ?? [];
  const [chosen, choose] = useState('');
  const sheets = { changed: sheet('changed'), left: sheet('left') };
  const wanted = sheets.changed.subject || sheets.left.subject || chosen;
  const perch =
    perches.find(({ id }) => id === wanted) ??
    perches.find(({ who }) => who.id === activeMember(party).id) ??
    perches[0];
  if (!perch) return null;
  const nameOf = namerFor(party);
  return (
    <Callout tone={perches.every(({ footing }) => footing === 'part-way') ? 'cyan' : 'bad'}>
      {perches.length > 1 && (
        <div class="segments">
          {perches.map(({ id, who, footing }) => (
            <Chip oneOfMany key={id} hint={footing} value={id === perch.id} onChange={() => choose(id)}>
              {nameOf(who)}
            </Chip>
          ))}
        </div>
      )}
      <p>
        <strong>
          {nameOf(perch.who)} is {whereabouts(perch.stance, perch.stance.position, perch.footing)}
        </strong>{' '}
        on {midSentence(perch.route.name)}.
      </p>
      <div class="segments perch-actions">
        <Button look="strong" submits={false} onClick={() => tryAgain(perch)}>
          Try again
        </Button>
        <Button onClick={() => sheets.changed.open(perch.id)}>Situation changed</Button>
        <Button onClick={() => sheets.left.open(perch.id)}>Got out another way</Button>
      </div>
      {(['changed', 'left'] as const).map(
        (reason) =>
          sheets[reason].subject === perch.id && (
            <ShiftSheet key={reason} handle={sheets[reason]} reason={reason} perch={perch} />
          ),
      )}
      {total > MOST_SHOWN && <p class="muted">And {total - MOST_SHOWN} more, shown as these get clear.</p>}
    </Callout>
  );
}
