import type { VNode } from 'preact';
import { capitalised, plural, signed } from '../../log/text';
import { almostThere, roughFeet } from '../../log/words/feet';
import { sum } from '../../rules/arithmetic';
import {
  type Chances,
  type Circumstances,
  chanceLines,
  chancesFor,
  FEATS,
  passingFace,
} from '../../rules/climbing/climb-chance';
import {
  type ClimbOutcome,
  finishingOf,
  type Landing,
  type Slip,
  type Stance,
  stakesOf,
} from '../../rules/climbing/climbing';
import type { Hazard } from '../../rules/climbing/hazards';
import type { House } from '../../rules/house';
import { Die } from '../../ui/Die';
import { OddsBar } from '../../ui/OddsBar';
import { Callout, Facts, Panel, type Tone } from '../../ui/Panel';
import { RulesLink } from '../../widgets/Screen';
import type { ClimberProps } from './Conditions';
import { CrossSection } from './CrossSection';
import { Helps } from './Helps';

export const OUTCOME_LOOKS: Record<ClimbOutcome, { label: string; tone: Tone }> = {
  passed: { label: 'through', tone: 'good' },
  fell: { label: 'fall', tone: 'bad' },
  stuck: { label: 'stuck', tone: 'gold' },
  'fell-and-stuck': { label: 'both', tone: 'rose' },
};

const FAILURE_TITLES: Record<Slip, string> = {
  fell: 'On a fall',
  stuck: 'If stuck',
  'fell-and-stuck': 'On a fall that jams',
};

function harm({ fall, damageDice }: Landing): string {
  return `${roughFeet(fall)}, ${damageDice ? `${damageDice}d6` : 'unhurt'}`;
}

interface FailureProps {
  stance: Stance;
  slip: Slip;
  landings: Landing[];
  /** The same falls with the rope put on or taken off. */
  otherwise?: Landing[];
}

function Failure({ stance, slip, landings, otherwise = landings }: FailureProps): VNode {
  const differs = otherwise.some((landing, index) => landing.fall !== landings[index]?.fall);
  return (
    <div class={`stack tight tone-${OUTCOME_LOOKS[slip].tone}`}>
      <h3 class="toned">{FAILURE_TITLES[slip]}, a d4 says where</h3>
      <div>
        <CrossSection stance={stance} landings={landings} position={stance.position} />
        <ol class={`quarters ${stance.kind}`}>
          {landings.map((landing, index) => (
            <li key={index}>
              <Die sides={4} face={index + 1} />
              <span>
                {(slip === 'stuck' && almostThere(stance, landing.reached)) || (
                  <>
                    {slip === 'stuck' ? 'at' : 'falls'} <br />
                    {roughFeet(slip === 'stuck' ? landing.reached : landing.fall)}
                  </>
                )}
              </span>
              {slip !== 'stuck' && <strong>{landing.damageDice ? `${landing.damageDice}d6` : 'unhurt'}</strong>}
            </li>
          ))}
        </ol>
      </div>
      {differs && (
        <p class="muted">
          {stance.roped ? 'Unroped' : 'Roped'}, it would be {[...new Set(otherwise.map(harm))].join('; ')}.
        </p>
      )}
    </div>
  );
}

interface ClimbStakesProps extends ClimberProps {
  given: Circumstances;
  stance: Stance;
  hazards: readonly Hazard[];
  house: House;
}

/** How the chance adds up, for this leg and for all that are left. */
function Sums({ given, stance, chances }: { given: Circumstances; stance: Stance; chances: Chances }): VNode {
  const { legsLeft, finishChance } = finishingOf(stance, chances);
  return (
    <>
      <div class="row even sums">
        {FEATS[stance.kind].map((feat) => {
          const lines = chanceLines(given, feat);
          const total = sum(lines.map(({ value }) => value));
          return (
            <div key={feat}>
              <h3 class="subhead">
                {capitalised(feat)} {chances[feat]}-in-6
              </h3>
              <Facts facts={lines.map(({ label, value }, index) => [label, index ? signed(value) : value])} />
              {total !== chances[feat] && (
                <p class="muted">
                  That makes {total}, held at {chances[feat]}.
                </p>
              )}
            </div>
          );
        })}
      </div>
      <OddsBar
        label={legsLeft > 1 ? `Finishing all ${plural(legsLeft, 'leg')}` : 'Finishing'}
        odds={finishChance}
        tone="good"
      />
    </>
  );
}

export function ClimbStakes({ given, stance, hazards, house, ...climber }: ClimbStakesProps): VNode {
  const chances = chancesFor(given, house);
  const { faces, failures } = stakesOf(stance, chances, hazards);
  const otherRope = stakesOf({ ...stance, roped: !stance.roped }, chances, hazards);
  // Keyed by place, or a change of slip would draw its landings afresh, a moment late.
  const [first, ...others] = failures.map((failure, index) => (
    <Failure key={index} {...failure} stance={stance} otherwise={otherRope.failures[index]?.landings} />
  ));
  return (
    <div id="stakes">
      <Panel title="Stakes" aside={<RulesLink topic="climbing" />}>
        <ol class="faces">
          {faces.map((outcome, index) => (
            <li key={index} class={`tone-${OUTCOME_LOOKS[outcome].tone}`}>
              <Die sides={6} face={index + 1} />
              <span class="toned">{OUTCOME_LOOKS[outcome].label}</span>
            </li>
          ))}
        </ol>
        {passingFace(chances) === 0 && (
          <Callout tone="bad">
            <p>No face passes as things stand. You can still try.</p>
          </Callout>
        )}
        {first ?? <CrossSection stance={stance} landings={[]} position={stance.position} />}
        {others}
        <Sums given={given} stance={stance} chances={chances} />
        <Helps given={given} house={house} {...climber} />
      </Panel>
    </div>
  );
}
