import { bolt, box, cog, disc, drop, type Part, rivets, star, tube } from './shapes';

/** On a 48-unit square, by the name of a stock minor component. */
export const SALVAGE = new Map<string, Part[]>(
  Object.entries({
    'copper wire': [
      ['wire', 'M34 30q10 0 10 12'],
      ['red', box(11, 11, 24, 26)],
      ['etch', 'M11 17l24-2M11 22l24-2M11 27l24-2M11 32l24-2'],
      ['steel', box(6, 5, 34, 6), box(6, 37, 34, 6)],
    ],
    'fibre-optic wire': [
      ['wire', 'M24 34Q22 20 7 18M24 34Q24 16 15 8M24 34q0-18 7-27M24 34q2-14 17-17'],
      ['violet', box(19, 31, 10, 14)],
      ['cyan', disc(7, 18, 4), disc(31, 7, 4)],
      ['rose', disc(15, 8, 4), disc(41, 17, 4)],
    ],
    batteries: [
      ['steel', box(12, 4, 8, 5), box(32, 14, 7, 5)],
      ['gold', box(27, 18, 17, 26)],
      ['green', box(5, 8, 22, 36)],
      ['ink', bolt(18, 16, 19)],
      ['etch', 'M32 31h8m-4-4v8'],
    ],
    'manganese dioxide': [
      ['iron', 'M8 29q8-4 16-20 8 16 16 20Z'],
      ['ink', disc(23, 19, 0.6), rivets(18, 25, 3, 6)],
      ['green', 'M4 29h40q-3 14-20 14T4 29Z'],
      ['gold', star(38, 11, 7)],
    ],
    'propylene glycol': [
      ['gold', box(18, 3, 12, 6)],
      ['cyan', 'M19 9h10v5l9 6v24H10V20l9-6Z'],
      ['bone', drop(24, 39, 17)],
    ],
    'springs and synthetic tendon': [
      ['rod', 'M15 7v3l9 4-18 5 18 5-18 5 18 5-9 4v3'],
      ['gold', box(8, 3, 14, 5), box(8, 40, 14, 5)],
      ['rose', 'M34 4h5c-2 10 6 12 6 20s-8 10-6 20h-5c2-10-6-12-6-20s8-10 6-20Z'],
      ['etch', 'M36.5 16v16'],
    ],
    solder: [
      ['steel', 'M3 20 9 8h26l6 12-3 3v5c0 5-7 5-7 0v-3H3Z'],
      ['etch', 'M3 20h24M13 13h12'],
      ['steel', disc(28, 42, 15, 3.5)],
      ['bone', drop(34, 41, 9)],
    ],
    servomotors: [
      ['violet', box(8, 22, 32, 21), box(3, 27, 42, 5)],
      ['gold', cog(18, 20, 11, 7)],
      ['bone', tube([18, 20], [39, 7], 4, 2.5), disc(18, 20, 4)],
      ['etch', 'M27 37h8'],
    ],
    'electric pistons': [
      ['steel', tube([22, 26], [38, 10], 3), disc(39, 9, 6), disc(8, 40, 5.5)],
      ['gold', tube([10, 38], [27, 21], 7.5)],
      ['ink', disc(39, 9, 1.5), bolt(20, 23, 12)],
    ],
    'contact adhesive': [
      ['bone', tube([28, 20], [35, 13], 4, 2.5)],
      ['rose', tube([9, 38], [29, 19], 9.5, 6.5)],
      ['steel', tube([7, 40], [10, 37], 9.5)],
      ['gold', 'M35 10c8-4 8 6 7 14 4 9-9 9-4 0q1-6-3-9Z', tube([17, 30], [23, 24.5], 8.3, 7.4)],
    ],
    'screws and bolts': [
      ['steel', 'M9 12h10v24l-5 9-5-9Z', 'M3 13c0-12 22-12 22 0Z'],
      ['etch', 'M14 4v5M9 21l10-3M9 27l10-3M9 33l10-3'],
      ['gold', star(34, 31, 12, 3, 1)],
      ['ink', disc(34, 31, 4)],
    ],
    'insulating sheaths': [
      ['rose', tube([7, 30], [24, 6], 5), disc(7, 30, 5)],
      ['gold', tube([17, 38], [36, 11], 5), disc(17, 38, 5)],
      ['cyan', tube([30, 40], [42, 23], 5), disc(30, 40, 5)],
      ['ink', disc(7, 30, 1.6), disc(17, 38, 1.6), disc(30, 40, 1.6)],
    ],
    'graphite blocks': [
      ['iron', 'M20 10 32 4l12 6v15l-12 6-12-6Z', 'M4 21l14-7 14 7v17l-14 7-14-7Z'],
      ['steel', 'M20 10 32 4l12 6-12 6Z', 'M4 21l14-7 14 7-14 7Z'],
      ['etch', 'M18 28v17M32 16v5'],
    ],
    'status leds': [
      ['wire', 'M2 8q22 20 44 0M9 13v8M24 18v9M39 13v8'],
      ['red', 'M3 21h12v9c0 8-12 8-12 0Z'],
      ['green', 'M18 27h12v9c0 8-12 8-12 0Z'],
      ['gold', 'M33 21h12v9c0 8-12 8-12 0Z'],
      ['etch', 'M3 25h12M18 31h12M33 25h12'],
    ],
    lightbulbs: [
      ['gold', 'M18 34c0-7-8-8-8-17C10-1 38-1 38 17c0 9-8 10-8 17Z'],
      ['etch', 'M22 34l-3-16 5 4 5-4-3 16'],
      ['steel', 'M17 34h14v7l-4 4h-6l-4-4Z'],
      ['etch', 'M17 39h14'],
    ],
    'metal skeleton': [
      ['rod', 'M9 19q2-9 15-9t15 9M6 30q3-11 18-11t18 11M11 38q2-10 13-10t13 10'],
      ['bone', box(20, 3, 8, 42)],
      ['ink', disc(24, 10, 0.8), disc(24, 19, 0.8), disc(24, 28, 0.8), disc(24, 38, 0.8)],
    ],
    'external plates': [
      ['violet', 'M15 4h29v22l-7 7H15Z'],
      ['steel', 'M4 15h30v22l-7 7H4Z'],
      ['ink', rivets(9, 20, 2, 20), rivets(9, 39, 2, 16), rivets(20, 9, 2, 19)],
      ['etch', 'M13 32l9-7M18 33l7-5'],
    ],
    'mechanical eye': [
      ['gold', cog(24, 24, 22, 10)],
      ['bone', disc(24, 24, 14)],
      ['cyan', disc(24, 24, 9)],
      ['ink', disc(24, 24, 3.5)],
    ],
    'bismuth brain': [
      ['violet', 'M3 18h5v-7h8V5h17v5h7v7h5v16h-7v5h-6v7h-8v-7H10v-6H3Z'],
      ['cyan', 'M9 21h5v-6h7v-4h9v5h8v13h-6v4H16v-5H9Z'],
      ['rose', 'M18 19h15v7h-4v3H18Z'],
      ['gold', box(22, 22, 6, 4)],
    ],
  }),
);

export const SACK: Part[] = [
  ['bone', 'M19 15 14 4l7 2 4-3 4 3 6-2-5 11c17 10 18 29-6 29S2 25 19 15Z'],
  ['violet', box(17, 13, 15, 4.5), 'M25 28l10-1 1 9-10 1Z'],
  ['etch', 'M18 22q-5 6-5 13'],
];

export const MAJOR_COMPONENT: Part[] = [
  ['wire', 'M14 33q-8 2-10 10M18 37q-2 6-7 8'],
  ['rose', cog(23, 25, 18, 8)],
  ['bone', disc(23, 25, 8.5)],
  ['ink', disc(23, 25, 3)],
  ['gold', star(39, 9, 9)],
];

export const CRUSHED_HAND: Part[] = [
  ['red', 'M18 46v-8l-7-11q2-4 5-1l2 3V11q2-3 4 0V7q2-3 4 0v3q2-3 4 0v5q2-3 4 0v18l-3 6v7Z'],
  ['etch', 'M22 11v11M26 10v12M30 15v8'],
  ['steel', cog(7, 17, 11, 7), cog(40, 31, 11, 7)],
  ['ink', disc(7, 17, 1.5), disc(40, 31, 1.5)],
  ['ray', 'M37 10l4-4M41 15l5-1M9 36l-4 3'],
];

export const BLAST: Part[] = [
  ['red', star(24, 24, 24, 9, 0.58)],
  ['gold', star(24, 24, 14, 7, 0.55)],
  ['bone', disc(24, 24, 3.5)],
];
