import { Check, Eye, Pencil, RotateCcw } from 'lucide';
import type { VNode } from 'preact';
import type { Placed } from '../../../actions/prep/prep';
import { type Prepared, planLabel, stateOf } from '../../../actions/prep/prepared';
import { editSpot, revealThing } from '../../../actions/prep/rooms';
import { seating } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { offerUndo } from '../../../state/writing/undo';
import { Button } from '../../../ui/Button';
import { SecretTag, Tag } from '../../../ui/Panel';
import { NumberToSay } from '../../../widgets/numbers/NumberToSay';
import { edit, play, playIn, useBookmark } from '../place';
import { NewerSeal } from './NewerSeal';
import { PlanDetails } from './PlanDetails';

const VERBS = { carcass: 'Cut', route: 'Climb', machine: 'Open' };

const TAGS = {
  hidden: () => <SecretTag>Hidden</SecretTag>,
  revealed: () => <Tag tone="cyan">Revealed</Tag>,
  partly: () => <Tag tone="cyan">Part known</Tag>,
  reworded: () => <Tag tone="gold">Changed since</Tag>,
  done: () => <Tag tone="good">Done</Tag>,
};

export function ThingCard({ thing }: { thing: Prepared & Partial<Placed> }): VNode {
  const { id, plan, hidden, partly, spent, spot, room, cut, statblock } = thing;
  const [name, state] = [planLabel(plan), stateOf(thing)];
  // A hidden machine is opened to reveal it bit by bit.
  const verb = plan.kind !== 'note' && (!hidden || plan.kind === 'machine') && VERBS[plan.kind];
  const tick = spot?.done ? 'Untick' : 'Tick off';
  const reveal = (): Promise<void> =>
    act(
      (journal) => revealThing(journal, plan.kind, id),
      (entry) => {
        playIn(room);
        offerUndo(plan.kind === 'note' ? `${name} is in the players’ log.` : `Revealed ${name}.`, entry);
      },
    );
  useBookmark(id);
  return (
    <article id={id} class={`prep-thing stack tight ${state}`} aria-label={name}>
      <PlanDetails
        id={id}
        plan={plan}
        isHidden={state === 'hidden'}
        cut={cut}
        title={name}
        statblock={statblock}
        aside={TAGS[partly && state === 'revealed' ? (plan.kind === 'note' ? 'reworded' : 'partly') : state]()}
      />
      {!hidden && <NewerSeal kind={plan.kind} id={id} />}
      {!hidden && seating().maySeal && <NumberToSay ids={[id]} />}
      <div class="prep-actions">
        {(hidden || partly) && (
          <Button
            key="reveal"
            look={plan.kind === 'note' ? 'quiet' : undefined}
            icon={Eye}
            label={`Reveal ${name}`}
            onClick={reveal}
          >
            Reveal
          </Button>
        )}
        {verb && (
          <Button
            key="play"
            look={state === 'revealed' ? 'strong' : undefined}
            label={`${verb} ${name}`}
            onClick={() => play(thing)}
          >
            {verb}
          </Button>
        )}
        <span class="grow" />
        {spot && !spent && (
          <Button
            look="quiet"
            icon={spot.done ? RotateCcw : Check}
            label={`${tick} ${name}`}
            onClick={() =>
              act(
                (journal) => editSpot(journal, id, { done: !spot.done }),
                () => playIn(room),
              )
            }
          >
            {tick}
          </Button>
        )}
        <Button look="quiet" icon={Pencil} label={`Edit ${name}`} onClick={() => edit(thing)} />
      </div>
    </article>
  );
}
