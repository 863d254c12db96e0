import type { VNode } from 'preact';
import { range } from '../../rules/arithmetic';
import { formatFeet, heightAt, type Landing, type Stance } from '../../rules/climbing/climbing';

type Path = Pick<Landing, 'reached' | 'position' | 'fall'>;

interface CrossSectionProps {
  stance: Stance;
  /** One lane each. */
  landings: readonly Path[];
  /** Where to draw the climber. */
  position: number;
}

const WIDTH = 300;
const TOP = 26;
const FLOOR = 150;
/** The lanes take the four fifths to the right of the wall, as do the captions beneath. */
const LANES_FROM = WIDTH / 5;
const MOST_LEG_MARKS = 20;

function legEnds({ length, legs }: Stance): number[] {
  return legs > MOST_LEG_MARKS ? [] : range(1, legs - 1).map((leg) => (length * leg) / legs);
}

function Climber({ x, y, prone }: { x: number; y: number; prone?: boolean }): VNode {
  return (
    <g class="climber" transform={`translate(${x} ${y}) ${prone ? 'rotate(90)' : ''}`}>
      <circle cy="-19" r="3.4" />
      <path d="M0-15v8M-6-19l6 6 6-3M-5 0l5-7 5 3v4" />
    </g>
  );
}

function Shaft({ stance, landings, position }: CrossSectionProps): VNode {
  const y = (along: number): number => FLOOR - (heightAt(stance, along) / stance.length) * (FLOOR - TOP);
  const laneWidth = (WIDTH - LANES_FROM) / landings.length;
  const pipe = stance.kind === 'pipe';
  return (
    <>
      <path class="rock" d={`M0 ${TOP}h22v22h-3v20h3v26h-4v18h4V${FLOOR}H${WIDTH}v8H0Z`} />
      {pipe && <path class="rock" d={`M44 ${TOP}h7V${FLOOR - 26}h-7Z`} />}
      {legEnds(stance).map((end) => (
        <path key={end} class="guide" d={`M22 ${y(end)}H${WIDTH}`} />
      ))}
      <path class="guide" d={`M22 ${TOP}H${WIDTH}`} />
      <text x="56" y={TOP - 7}>
        {formatFeet(stance.length)}, going {stance.direction}
      </text>
      {stance.roped && <path class="rope" d={`M22 ${TOP}h11V${Math.max(TOP, y(position) - 22)}`} />}
      {landings.map((landing, index) => {
        const x = LANES_FROM + laneWidth * (index + 0.5);
        const [from, to] = [y(landing.reached), y(landing.position)];
        return (
          <g key={index} class="lane">
            <path class="guide" d={`M${pipe ? 52 : 24} ${from}H${x}`} />
            {landing.fall > 0 && <path d={`M${x} ${from}V${to}m-5-7 5 7 5-7m-14 7h18`} />}
            <circle cx={x} cy={from} r="4" />
          </g>
        );
      })}
      <Climber x={33} y={y(position)} />
    </>
  );
}

function Tunnel({ stance, landings, position }: CrossSectionProps): VNode {
  const x = (along: number): number => 26 + (along / stance.length) * (WIDTH - 36);
  return (
    <>
      <path class="rock" d={`M26 20H${WIDTH - 10}v18h-40v3h-55v-3h-60v4H80v-4H26ZM26 62h70v-3h62v3h66v-2h66v20H26Z`} />
      <text x="26" y="13">
        {formatFeet(stance.length)}
      </text>
      {legEnds(stance).map((end) => (
        <path key={end} class="guide" d={`M${x(end)} 38v24`} />
      ))}
      {landings.map((landing, index) => (
        <path key={index} class="lane" d={`M${x(landing.reached) - 5} 45l10 11m0-11-10 11`} />
      ))}
      <Climber x={x(position) - 24} y={51} prone />
    </>
  );
}

/** The route to scale. The captions around it say the same in words. */
export function CrossSection(props: CrossSectionProps): VNode {
  const level = props.stance.kind === 'tunnel';
  return (
    <svg
      class="cross-section"
      viewBox={`0 0 ${WIDTH} ${level ? 84 : FLOOR + 8}`}
      role="img"
      aria-label={`Cross-section of the ${formatFeet(props.stance.length)} ${props.stance.kind}`}
    >
      {level ? <Tunnel {...props} /> : <Shaft {...props} />}
    </svg>
  );
}
