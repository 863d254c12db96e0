import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { revealHazard } from '../../../actions/climbing/routes';
import type { Thing } from '../../../log/things/things';
import { keySummary } from '../../../log/words/keys';
import { sheet } from '../../../state/navigation';
import { isGm } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { Button } from '../../../ui/Button';
import { Panel, SecretTag } from '../../../ui/Panel';
import type { Selected } from '../selection';
import { HazardSheet } from './HazardSheet';

export function Hazards({ route, hazards }: { route: Selected; hazards: readonly Thing<'hazard'>[] }): VNode | null {
  const editor = sheet('hazard');
  const gm = isGm();
  if (!gm && hazards.length === 0) return null;
  return (
    <Panel title={gm ? 'Hazards' : 'Known hazards'}>
      {hazards.length === 0 && (
        <p class="muted">Give this route a hazard, such as live wires at 40 ft. Players learn of it when it bites.</p>
      )}
      {hazards.map((hazard) => (
        <div key={hazard.id} class="stack tight">
          <h3 class="row">
            {hazard.name} {hazard.secrecy && <SecretTag />}
          </h3>
          {hazard.text && <p>{hazard.text}</p>}
          <p class="muted">{keySummary(hazard)}</p>
          {hazard.place && hazard.place[0] > route.length && (
            <p class="tone-gold toned">That is past the end of this route, so nobody will meet it.</p>
          )}
          {gm && (
            <div class="row">
              <Button label={`Edit ${hazard.name}`} onClick={() => editor.open(hazard.id)}>
                Edit
              </Button>
              {hazard.secrecy && (
                <Button
                  label={`Reveal ${hazard.name}`}
                  onClick={() => act((journal) => revealHazard(journal, hazard.id))}
                >
                  Reveal
                </Button>
              )}
            </div>
          )}
        </div>
      ))}
      {gm && (
        <Button icon={Plus} onClick={() => editor.open()}>
          Add a secret key
        </Button>
      )}
      {gm && editor.isOpen && <HazardSheet route={route} hazard={hazards.find(({ id }) => id === editor.subject)} />}
    </Panel>
  );
}
