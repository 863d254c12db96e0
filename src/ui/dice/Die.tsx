import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

/** Outline, inner facets and the height of the number, on a 48-unit square. */
const SHAPES: Record<number, [outline: string, facets: string, baseline: number]> = {
  4: ['M24 3 46 43H2Z', '', 37],
  6: ['M9 5h30l4 4v30l-4 4H9l-4-4V9Z', '', 32],
  8: ['M24 2 44 13v22L24 46 4 35V13Z', 'M24 2 44 35H4Z', 31],
  10: ['M24 2 46 21v8L24 46 2 29v-8Z', 'M24 2 38 29 24 37 10 29ZM38 29h8M10 29H2M24 37v9', 30],
  12: ['M24 2l13 4 9 11v14l-9 11-13 4-13-4-9-11V17l9-11Z', 'M24 8l16 11-6 19H14L8 19Z', 31],
  20: [
    'M24 2 44 13v22L24 46 4 35V13Z',
    'M24 9 39 35H9ZM24 2v7M4 13l20-4 20 4M9 35l15 11 15-11M4 13l5 22M44 13l-5 22',
    31,
  ],
};
const ROUND: (typeof SHAPES)[number] = ['M15 3h18l12 12v18L33 45H15L3 33V15Z', '', 31];

/** The pips of each face, as places on a 3 by 3 grid. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

function pipAt(place: number): string {
  return `M${14.5 + (place % 3) * 9.5} ${14.5 + Math.floor(place / 3) * 9.5}m-3.6 0a3.6 3.6 0 0 0 7.2 0a3.6 3.6 0 0 0-7.2 0`;
}

/** Faces that flash past in flight, a die's height apart. They are always the same, so they hint at nothing. */
const PASSING_PIPS =
  'm5 5h0m14 0h0m-7 7h0m-7 7h0m14 0h0m0 34h0m-14 14h0m0 34h0m14 0h0m-14 14h0m14 0h0m0 34h0m-7 7h0m-7 7h0';
const PASSING_NUMERALS = 'm7 5h10l-5 6q5 0 5 4t-10 3m2 38l4-3v14m2 48v-14l-9 10h12m-11 40q10-5 10 2l-10 10h10';

/** True around dice that are being thrown. */
export const Thrown = createContext(false);

/** A plain die that covers the real one until it lands, so that neither its face nor its colour shows early. */
function InFlight({ sides, outline }: { sides: number; outline: string }): VNode {
  const faces = `M12 ${sides === 4 ? 18 : 12}${sides === 6 ? PASSING_PIPS : PASSING_NUMERALS}`;
  return (
    <>
      <path class="in-flight" d={outline} />
      <path class="passing" d={faces} stroke-width={sides === 6 ? 7 : 3} />
    </>
  );
}

interface DieProps {
  sides: number;
  /** Left out for a die not yet rolled. */
  face?: number;
  /** The digits of a face still being typed. */
  typed?: string;
  /** Rolled, but not the one that counts. */
  spare?: boolean;
}

export function Die({ sides, face, typed, spare }: DieProps): VNode {
  const [outline, facets, baseline] = SHAPES[sides] ?? ROUND;
  const isThrown = useContext(Thrown);
  const shown = `${face ?? typed ?? ''}`;
  const pips = sides === 6 && face ? PIPS[face - 1] : undefined;
  return (
    <svg
      class={`die ${shown ? 'rolled' : ''} ${spare ? 'spare' : ''}`}
      viewBox="0 0 48 48"
      role="img"
      aria-label={face ? `${face} on a d${sides}${spare ? ', not kept' : ''}` : `d${sides}`}
    >
      <path class="die-body" d={outline} />
      {facets && <path class="die-facets" d={facets} />}
      {pips ? (
        <path d={[...pips].map(Number).map(pipAt).join('')} />
      ) : (
        shown && (
          <text x="24" y={baseline} font-size={shown.length > 2 ? 15 : shown.length > 1 ? 19 : 22}>
            {shown}
          </text>
        )
      )}
      {isThrown && <InFlight sides={sides} outline={outline} />}
    </svg>
  );
}

const MOST_DRAWN = 40;

interface DiceRowProps {
  sides: number;
  faces: readonly number[];
  spare?: (face: number, index: number) => boolean;
  small?: boolean;
  /** Everything hangs on the die that is kept here, so it lands last. */
  decisive?: boolean;
}

export function DiceRow({ sides, faces, spare, small, decisive }: DiceRowProps): VNode {
  return (
    <div class={`dice ${small || faces.length > 5 ? 'small' : ''} ${decisive ? 'decisive' : ''}`}>
      {faces.slice(0, MOST_DRAWN).map((face, index) => (
        <Die key={index} sides={sides} face={face} spare={spare?.(face, index)} />
      ))}
      {faces.length > MOST_DRAWN && <span class="muted">and {faces.length - MOST_DRAWN} more</span>}
    </div>
  );
}
