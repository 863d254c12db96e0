import { Info } from 'lucide';
import { Fragment, type VNode } from 'preact';
import { overlaid } from '../../actions/dissection/statblocks';
import type { Merging } from '../../actions/prep/paste';
import { planLabel } from '../../actions/prep/prepared';
import type { Passage } from '../../exchange/prep/read';
import { nameKey } from '../../log/text';
import { type LevelPlan, PLAN_KINDS, type PlanKind } from '../../log/things/plans';
import { levelName } from '../../log/words/prep';
import { Choice } from '../../ui/Chip';
import { Icon } from '../../ui/Icon';
import { Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { guessesFor, levelForecast } from './forecast';
import { KIND_LOOKS, PlanDetails } from './PlanDetails';

const PAGE = 30;
const KINDS = PLAN_KINDS.map((kind) => [kind, KIND_LOOKS[kind].name] as const);

interface PreviewProps {
  levels: readonly LevelPlan[];
  passages: readonly Passage[];
  merging: Merging;
  onKind: (passage: Passage, kind: PlanKind) => void;
}

function Reading({
  passage,
  merging,
  onKind,
}: Omit<PreviewProps, 'passages' | 'levels'> & { passage: Passage }): VNode {
  const { source, room, kind, things } = passage;
  const name = things.map(planLabel).join(', ');
  return (
    <article class="panel prep-passage" aria-label={name}>
      <p class="prep-source typed" dir="auto">
        {source}
      </p>
      <div class="stack tight">
        {things.map((plan, index) => (
          <PlanDetails
            key={index}
            plan={plan}
            title={planLabel(plan)}
            statblock={
              plan.kind === 'carcass'
                ? overlaid(merging.types.get(nameKey(plan.type))?.statblock, plan.statblock)
                : undefined
            }
            aside={room && index === 0 ? <Tag tone="muted">Room {room}</Tag> : undefined}
          />
        ))}
        {guessesFor(passage, merging).map((guess, index) => (
          <p key={index} class="prep-guess">
            <Icon shape={Info} size={14} label="A guess" /> {guess}
          </p>
        ))}
        <Choice
          bare
          label={`Kind of ${name}`}
          options={KINDS}
          value={kind}
          onChange={(next) => onKind(passage, next)}
        />
      </div>
    </article>
  );
}

/** Each thing beside the lines that it was read from. */
export function Preview({ levels, passages, merging, onKind }: PreviewProps): VNode {
  const { limit, more } = usePaging(PAGE);
  const shown = passages.slice(0, limit);
  const goesOn = passages.length > limit;
  const last = goesOn && shown.at(-1);
  const reached = last ? levels.indexOf(last.level) + 1 : levels.length;
  return (
    <>
      {levels.slice(0, reached).map((level) => (
        <Fragment key={level.name}>
          <div>
            <h2>{levelName(level)}</h2>
            <p class="muted">{levelForecast(level, merging)}</p>
          </div>
          {shown
            .filter((passage) => passage.level === level)
            .map((passage) => (
              <Reading key={passage.key} passage={passage} merging={merging} onKind={onKind} />
            ))}
        </Fragment>
      ))}
      {goesOn && more(shown)}
    </>
  );
}
