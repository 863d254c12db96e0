import type { VNode } from 'preact';
import type { Key } from '../../actions/climbing/keys';
import { capitalised, signed } from '../../log/text';
import { roughFeet, spotInWords } from '../../log/words/feet';
import { sum } from '../../rules/arithmetic';
import { FEATS, linesFor, passingFace } from '../../rules/climbing/climb-chance';
import type { Landing, Slip, Stance } from '../../rules/climbing/climbing';
import { biteOdds, finishingOf, stakesOf } from '../../rules/climbing/stakes';
import type { House } from '../../rules/house';
import { Die } from '../../ui/dice/Die';
import { OddsBar } from '../../ui/dice/OddsBar';
import { Callout, Facts, Panel } from '../../ui/Panel';
import { RulesLink } from '../../widgets/Screen';
import { CrossSection } from './CrossSection';
import type { Climber } from './climbers';
import { Helps } from './Helps';
import type { Selected } from './selection';
import { damageDiceInWords, fallInWords, OUTCOME_LOOKS } from './stakes-words';

const FAILURE_TITLES: Record<Slip, string> = {
  fell: 'If you fall',
  stuck: 'If you get stuck',
  'fell-and-stuck': 'If you fall and get stuck',
};

function Quarter({ stance, landing }: { stance: Stance; landing: Landing }): VNode {
  const { outcome, reached, fall } = landing;
  if (outcome === 'stuck') {
    return <span>stuck {spotInWords(stance, reached)}</span>;
  }
  return (
    <>
      <span>
        falls <br />
        {roughFeet(fall)}
      </span>
      <strong>{damageDiceInWords(landing)}</strong>
      {outcome === 'fell-and-stuck' && <span>and sticks</span>}
    </>
  );
}

interface FailureProps {
  stance: Stance;
  hazards: readonly Key[];
  slip: Slip;
  landings: Landing[];
  /** The same falls with the rope put on or taken off. */
  otherwise?: Landing[];
}

function Failure({ stance, hazards, slip, landings, otherwise = landings }: FailureProps): VNode {
  const differs = otherwise.some((landing, index) => landing.fall !== landings[index]?.fall);
  const otherFalls = new Set(otherwise.filter(({ fall }) => fall > 0).map(fallInWords));
  return (
    <div class={`stack tight tone-${OUTCOME_LOOKS[slip].tone}`}>
      <h3 class="toned">{FAILURE_TITLES[slip]}, a d4 says where</h3>
      <div>
        <CrossSection stance={stance} hazards={hazards} landings={landings} position={stance.position} />
        <ol class={`quarters ${stance.kind}`}>
          {landings.map((landing, index) => (
            <li key={index}>
              <Die sides={4} face={index + 1} />
              <Quarter stance={stance} landing={landing} />
            </li>
          ))}
        </ol>
      </div>
      {differs && (
        <p class="muted">
          {stance.roped ? 'Unroped' : 'Roped'}, it would be {[...otherFalls].join('; ')}.
        </p>
      )}
    </div>
  );
}

/** How the chance adds up, for this leg and for all that are left. */
function Sums({ climber: { given, stance, chances, chancesAt } }: { climber: Climber }): VNode {
  const { legsLeft, finishChance } = finishingOf(stance, chancesAt);
  const lines = linesFor(given);
  return (
    <>
      <div class="row even sums">
        {FEATS[stance.kind].map((feat) => {
          const [total, chance] = [sum(lines[feat].map(({ value }) => value)), chances[feat] ?? 0];
          return (
            <div key={feat}>
              <h3 class="subhead">
                {capitalised(feat)} {chance}-in-6
              </h3>
              <Facts facts={lines[feat].map(({ label, value }, index) => [label, index ? signed(value) : value])} />
              {total !== chance && (
                <p class="muted">
                  It gets no {total < chance ? 'worse' : 'better'} than {chance} in 6.
                </p>
              )}
            </div>
          );
        })}
      </div>
      <OddsBar
        label={legsLeft > 1 ? `Finishing: ${legsLeft} passes in a row` : 'Finishing'}
        odds={finishChance}
        tone="good"
      />
    </>
  );
}

interface ClimbStakesProps {
  route: Selected;
  climber: Climber;
  /** Others go too, so it has to say whose these are. */
  isNamed: boolean;
  hazards: readonly Key[];
  house: House;
}

export function ClimbStakes({ route, climber, isNamed, hazards, house }: ClimbStakesProps): VNode {
  const { member, stance, chances, stakes } = climber;
  const otherRope = stakesOf({ ...stance, roped: !stance.roped }, chances, hazards);
  const [first, ...others] = stakes.failures.map((failure, index) => {
    const slip = otherRope.faces[stakes.faces.indexOf(failure.slip)];
    const otherwise = otherRope.failures.find((other) => other.slip === slip)?.landings;
    return <Failure key={index} {...failure} stance={stance} hazards={hazards} otherwise={otherwise} />;
  });
  return (
    <div id="stakes">
      <Panel title={isNamed ? `Stakes for ${member.name}` : 'Stakes'} aside={<RulesLink topic="climbing" />}>
        <ol class="faces">
          {stakes.faces.map((outcome, index) => (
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
        {first ?? <CrossSection stance={stance} hazards={hazards} landings={[]} position={stance.position} />}
        {others}
        <Sums climber={climber} />
        {hazards.map((key) => (
          <OddsBar
            key={key.id}
            label={`Trouble from ${key.name} on this check`}
            odds={biteOdds(key, stance, chances, hazards)}
            tone="bad"
          />
        ))}
        <Helps route={route} climber={climber} house={house} />
      </Panel>
    </div>
  );
}
