import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type Appearance, appearanceOf, type Seen } from './appearance';
import { Sketch } from './Sketch';
import { box, cog, type Drawing, disc, flame, type Part, puff } from './shapes';

const RUBBLE: Part[] = [
  ['iron', 'M2 88l7-9 9 2 8-6 11 5 12-5 10 6 11-5 9 5 8-1 7 8Z'],
  ['gold', cog(20, 80, 9, 6)],
  ['ink', disc(20, 80, 1.5)],
  ['bone', 'M62 88l4-11 14 5-2 6Z'],
  ['wire', 'M47 70c-7-8 7-11 0-19s5-11 1-18'],
];

const GROANS: Part = ['ray', 'M-1 44l-3 5 4 4-4 5 3 5M97 44l3 5-4 4 4 5-3 5'];

/** The two sides of one jagged break, and how each has fallen. */
const HALVES = [
  ['M0 0h52l-9 24 10 14-11 16 9 14-5 20H0Z', 'translate(7 13) scale(.88) rotate(-14 46 88)'],
  ['M96 0H52l-9 24 10 14-11 16 9 14-5 20h50Z', 'translate(6 13) scale(.88) rotate(13 46 88)'],
];

function damageTo({ weakSpot: [x, y], vent: [ventX, ventY] }: Drawing, wear: Appearance['wear']): Part[] {
  if (wear === 'sound') return [];
  const cracks: Part[] = [
    ['ink', `M${x + 3} ${y - 12}l-8 10 5 4-5 12 10-13-5-4Z`],
    ['etch', `M${x - 3} ${y - 2}l-6-1-3 4M${x + 3} ${y + 2}l5 3 3-3`],
  ];
  const wisp: Part = ['steel', puff(ventX, ventY, 9), disc(ventX + 6, ventY - 16, 2.5)];
  if (wear === 'cracked') return [...cracks, wisp];
  return [
    ...cracks,
    ['iron', puff(ventX + 6, Math.max(ventY - 10, 18), 16), puff(ventX - 4, ventY, 11)],
    ['red', flame(ventX, ventY + 14, 24)],
    ['gold', flame(ventX, ventY + 14, 12), cog(9, 86, 7, 6)],
    ['steel', box(82, 88, 9, 3), box(79, 86, 3, 7)],
  ];
}

function Wreck({ parts }: Drawing): VNode {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={box(-20, 0, 136, 88)} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        {HALVES.map(([outline, fall], half) => (
          <g key={half} transform={fall} clip-path={`url(#${id}-${half})`}>
            <clipPath id={`${id}-${half}`}>
              <path d={outline} />
            </clipPath>
            <Sketch parts={parts} />
          </g>
        ))}
      </g>
      <Sketch parts={RUBBLE} />
    </>
  );
}

interface MachinePictureProps {
  machine: Seen;
  /** Without power, or switched off. */
  dead?: boolean;
  /** Beside words that say it all, or another picture of the same machine. */
  decorative?: boolean;
}

/** What the table can see of a machine or a power source. */
export function MachinePicture({ machine, dead = false, decorative }: MachinePictureProps): VNode {
  const { drawing, wear, state, label } = appearanceOf(machine, dead);
  return (
    <svg class={`picture ${state}`} viewBox="0 0 96 96" role="img" aria-label={label} aria-hidden={decorative}>
      {state === 'wrecked' ? (
        <Wreck {...drawing} />
      ) : (
        <>
          <g transform={wear === 'smoking' ? 'rotate(-4 48 88)' : undefined}>
            <Sketch parts={state === 'running' ? [...drawing.parts, ...drawing.live] : drawing.parts} />
          </g>
          <Sketch parts={[...damageTo(drawing, wear), ...(machine.groaning ? [GROANS] : [])]} />
        </>
      )}
    </svg>
  );
}
