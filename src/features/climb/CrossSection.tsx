import type { VNode } from 'preact';
import { range } from '../../rules/arithmetic';
import { formatFeet, heightAt, type Landing, type Stance } from '../../rules/climbing/climbing';
import type { Hazard } from '../../rules/climbing/hazards';
import type { Tone } from '../../ui/Panel';

/** One way that a check could go, or the way that one climber's went. */
interface Lane extends Pick<Landing, 'outcome' | 'reached' | 'position' | 'fall'> {
  /** Of several who went at once, each is drawn in their own lane. */
  climber?: { name: string; stance: Stance; tone: Tone };
}

type Drawn = Pick<Hazard, 'name' | 'place'> & { secrecy?: string };

interface CrossSectionProps {
  stance: Stance;
  hazards: readonly Drawn[];
  landings: readonly Lane[];
  /** Where to draw a climber who has no lane. */
  position?: number;
}

const WIDTH = 300;
const TOP = 26;
const FLOOR = 150;
/** The lanes take the four fifths to the right of the wall, as do the captions beneath. */
const LANES_FROM = WIDTH / 5;
const MOST_LEG_MARKS = 20;
const LINE_HEIGHT = 13;
const LETTER_WIDTH = 6.5;

function legEnds({ length, legs }: Stance): number[] {
  return legs > MOST_LEG_MARKS ? [] : range(1, legs - 1).map((leg) => (length * leg) / legs);
}

function fitted(name: string, width: number): string {
  const [letters, room] = [[...name], Math.max(2, Math.floor(width / LETTER_WIDTH))];
  return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : name;
}

interface Band {
  name: string;
  from: number;
  to: number;
  look: string;
}

/** The keys that have a place on the route, furthest first. */
function bandsOf({ hazards, stance: { length } }: CrossSectionProps): Band[] {
  return hazards
    .flatMap(({ name, place, secrecy }) =>
      place && place[0] <= length
        ? { name, from: place[0], to: Math.min(place[1], length), look: secrecy ? 'key unknown' : 'key' }
        : [],
    )
    .sort((one, other) => other.to - one.to);
}

interface ClimberProps {
  x: number;
  y: number;
  prone?: boolean;
  /** Where they set off and how far they got, as places on the axis that they move along. */
  way?: [start: number, furthest: number];
  fell?: boolean;
}

function Climber({ x, y, prone, way, fell }: ClimberProps): VNode {
  const [start, furthest] = way?.map((place) => (prone ? `${place - x}px, 0` : `0, ${place - y}px`)) ?? [];
  return (
    <g class={`climber ${fell ? 'fell' : ''}`} style={{ '--start': start, '--furthest': furthest }}>
      <g transform={`translate(${x} ${y}) ${prone ? 'rotate(90)' : ''}`}>
        <circle cy="-19" r="3.4" />
        <path d="M0-15v8M-6-19l6 6 6-3M-5 0l5-7 5 3v4" />
      </g>
      {fell && <path class="impact" d={`M${x - 10} ${y - 3}l-4-4m24 4 4-4m-3 7h6m-28 0h-6`} />}
    </g>
  );
}

/** A climber who passes waits for the die, and then goes the whole way. */
function wayOf(start: number, lane: Lane | undefined, place: (along: number) => number): ClimberProps['way'] {
  return [place(start), place(!lane || lane.outcome === 'passed' ? start : lane.reached)];
}

function yOf(height: number, { length }: Stance): number {
  return FLOOR - (height / length) * (FLOOR - TOP);
}

function ShaftKeys({ bands, stance }: { bands: readonly Band[]; stance: Stance }): VNode {
  let lastLabel = 0;
  return (
    <>
      {bands.map(({ name, from, to, look }, index) => {
        const [top, bottom] = [yOf(to, stance) - 2, yOf(from, stance) + 2];
        lastLabel = Math.max(top - 3, lastLabel + LINE_HEIGHT);
        return (
          <g key={index} class={look}>
            <rect x="22" y={top} width={WIDTH - 23} height={bottom - top} />
            <text x={WIDTH - 2} y={lastLabel} text-anchor="end">
              {fitted(name, WIDTH / 2.5)}
            </text>
          </g>
        );
      })}
    </>
  );
}

function ShaftLane({ lane, stance, x, width }: { lane: Lane; stance: Stance; x: number; width: number }): VNode {
  const { climber, outcome, fall } = lane;
  const y = (along: number): number => yOf(heightAt(climber?.stance ?? stance, along), stance);
  const [from, to] = [y(lane.reached), y(lane.position)];
  return (
    <g class={`lane ${climber ? `tone-${climber.tone}` : ''}`}>
      {climber ? (
        <path class="trail" d={`M${x - 6} ${y(climber.stance.position)}V${from}`} />
      ) : (
        <path class="guide" d={`M${stance.kind === 'pipe' ? 52 : 24} ${from}H${x}`} />
      )}
      {fall > 0 && <path d={`M${x} ${from}V${to}m-5-7 5 7 5-7m-14 7h18`} />}
      {outcome !== 'passed' && <circle cx={x} cy={from} r="4" />}
      {climber && (
        <Climber
          x={x + (outcome === 'passed' ? -6 : 13)}
          y={to}
          way={wayOf(climber.stance.position, lane, y)}
          fell={fall > 0}
        />
      )}
      {climber && (
        <text x={x} y={FLOOR + 21} text-anchor="middle">
          {fitted(climber.name, width)}
        </text>
      )}
    </g>
  );
}

function Shaft(props: CrossSectionProps): VNode {
  const { stance, landings, position } = props;
  const y = (along: number): number => yOf(heightAt(stance, along), stance);
  const taken = landings.length === 1 ? landings[0] : undefined;
  const width = (WIDTH - LANES_FROM) / landings.length;
  return (
    <>
      <path class="rock" d={`M0 ${TOP}h22v22h-3v20h3v26h-4v18h4V${FLOOR}H${WIDTH}v8H0Z`} />
      {stance.kind === 'pipe' && <path class="rock" d={`M44 ${TOP}h7V${FLOOR - 26}h-7Z`} />}
      {legEnds(stance).map((end) => (
        <path key={end} class="guide" d={`M22 ${y(end)}H${WIDTH}`} />
      ))}
      <path class="guide" d={`M22 ${TOP}H${WIDTH}`} />
      <text x={position === undefined ? 0 : 56} y={TOP - 7}>
        {formatFeet(stance.length)}
        {position !== undefined && `, going ${stance.direction}`}
      </text>
      <ShaftKeys bands={bandsOf(props)} stance={stance} />
      {stance.roped && position !== undefined && (
        <path class="rope" d={`M22 ${TOP}h11V${Math.max(TOP, y(position) - 22)}`} />
      )}
      {landings.map((lane, index) => (
        <ShaftLane key={index} lane={lane} stance={stance} x={LANES_FROM + width * (index + 0.5)} width={width} />
      ))}
      {position !== undefined && (
        <Climber x={33} y={y(position)} way={wayOf(stance.position, taken, y)} fell={!!taken?.fall} />
      )}
    </>
  );
}

const ROOF = 38;
const CRAWLWAY = 24;
const GROUND = 22;

/** Several who go at once are drawn one above another, so that those who end up together can be told apart. */
function tunnelFloor({ landings, position }: CrossSectionProps): number {
  return ROOF + CRAWLWAY * (position === undefined ? landings.length : 1);
}

function Tunnel(props: CrossSectionProps): VNode {
  const { stance, landings, position } = props;
  const x = (along: number): number => 26 + (along / stance.length) * (WIDTH - 36);
  const floor = tunnelFloor(props);
  const anchorAt = (at: number): 'start' | 'end' => (at > WIDTH / 2 ? 'end' : 'start');
  return (
    <>
      <path
        class="rock"
        d={`M26 20H${WIDTH - 10}v18h-40v3h-55v-3h-60v4H80v-4H26ZM26 ${floor}h70v-3h62v3h66v-2h66v20H26Z`}
      />
      <text x="26" y="13">
        {formatFeet(stance.length)}
      </text>
      {legEnds(stance).map((end) => (
        <path key={end} class="guide" d={`M${x(end)} ${ROOF}V${floor}`} />
      ))}
      {bandsOf(props).map(({ name, from, to, look }, index) => (
        <g key={index} class={look}>
          <rect
            x={x(from) - 2}
            y={ROOF}
            width={x(to) - x(from) + 4}
            height={floor - ROOF + GROUND + index * LINE_HEIGHT}
          />
          <text x={x(from)} y={floor + GROUND + (index + 0.85) * LINE_HEIGHT} text-anchor={anchorAt(x(from))}>
            {fitted(name, WIDTH / 2)}
          </text>
        </g>
      ))}
      {landings.map(({ climber, outcome, reached }, index) => {
        const [at, y] = [x(reached), ROOF + 13 + (climber ? index * CRAWLWAY : 0)];
        return (
          <g key={index} class={`lane ${climber ? `tone-${climber.tone}` : ''}`}>
            {outcome !== 'passed' && <path d={`M${at - 5} ${y - 6}l10 11m0-11-10 11`} />}
            {climber && (
              <Climber
                x={at - 28}
                y={y}
                prone
                way={wayOf(climber.stance.position, undefined, (along) => x(along) - 28)}
              />
            )}
            {climber && (
              <text x={at + (at > WIDTH / 2 ? -34 : 10)} y={y + 4} text-anchor={anchorAt(at)}>
                {fitted(climber.name, WIDTH / 3)}
              </text>
            )}
          </g>
        );
      })}
      {position !== undefined && (
        <Climber x={x(position) - 24} y={51} prone way={wayOf(stance.position, undefined, (along) => x(along) - 24)} />
      )}
    </>
  );
}

/** The route to scale. The captions around it say the same in words. */
export function CrossSection(props: CrossSectionProps): VNode {
  const { kind, length } = props.stance;
  const height =
    kind === 'tunnel'
      ? tunnelFloor(props) + GROUND + bandsOf(props).length * LINE_HEIGHT
      : FLOOR + (props.position === undefined ? 26 : 8);
  return (
    <svg
      class="cross-section"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={`Cross-section of the ${formatFeet(length)} ${kind}`}
    >
      {kind === 'tunnel' ? <Tunnel {...props} /> : <Shaft {...props} />}
    </svg>
  );
}
