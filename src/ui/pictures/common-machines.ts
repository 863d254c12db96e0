import { box, cog, type Drawing, disc, drop, flame, type Part, puff, rivets, star, tube } from './shapes';

export const WATER_WHEEL: Drawing = {
  parts: [
    ['iron', 'M2 22h14v66H2Z'],
    ['gold', cog(57, 53, 33, 12), box(2, 16, 32, 7)],
    ['ink', disc(57, 53, 22)],
    ['gold', tube([35, 53], [79, 53], 2.5), tube([46, 34], [68, 72], 2.5), tube([68, 34], [46, 72], 2.5)],
    ['steel', 'M45 88l9-35h6l9 35h-6l-6-24-6 24Z'],
    ['rose', disc(57, 53, 7)],
    ['ink', disc(57, 53, 1.5)],
    ['cyan', 'M2 88v-7q6-6 12-1t12 0 12 0 11 0 11 0 11 0 11 0 12 0v8Z'],
  ],
  live: [
    ['cyan', 'M2 10h32q15 0 19 13l-12 4q-2-10-9-11H2Z', drop(24, 46, 8), drop(21, 66, 6), drop(88, 30, 7)],
    ['green', 'M66 13q9-12 19-1l7-3-2 9-4-3q-10 6-20-2Z'],
    ['ink', disc(72, 12, 0.6)],
  ],
  weakSpot: [80, 62],
  vent: [68, 22],
};

export const FURNACE: Drawing = {
  parts: [
    ['iron', 'M42 32V16h20V6h11v20H53v6Z', 'M27 76l-5 12h8l6-9ZM69 76l5 12h-8l-6-9Z'],
    ['red', 'M32 34h32q14 12 14 26T66 80H30Q18 74 18 60t14-26Z'],
    ['steel', box(27, 30, 42, 6)],
    ['gold', disc(38, 46, 4), disc(58, 46, 4)],
    ['ink', 'M29 56h38q0 19-19 19T29 56Z', disc(38, 47, 1), disc(58, 47, 1)],
    ['bone', 'M31 56l4 6 4-6 4 6 5-6 5 6 4-6 4 6 4-6Z'],
    ['iron', 'M2 88l3-7 6-2 5 4 1 5Z'],
  ],
  live: [
    ['gold', flame(41, 73, 10), flame(55, 73, 10), flame(48, 75, 14)],
    ['ray', 'M10 62q-5-6 0-12t0-12M86 62q5-6 0-12t0-12'],
  ],
  weakSpot: [70, 54],
  vent: [26, 28],
};

export const HENGE: Drawing = {
  parts: [
    ['iron', 'M4 84l2-27 9-4 4 31Z', 'M77 84l3-34 9 5 3 29Z'],
    ['steel', 'M23 85l3-42h13l2 42Z', 'M55 85l2-42h13l3 42Z', 'M19 44l1-11 55-3 3 13Z'],
    ['etch', 'M32 62h3v-6h-6v11h7M60 54h7M60 59h7M63.5 50v19m-3 0h6M30 38h5m7 0h3m7-1h4m7 0h4'],
    ['green', 'M2 88q4-7 22-6h48q18-1 22 6Z'],
    ['violet', 'M42 83l2-9h8l2 9Z'],
  ],
  live: [
    ['gold', star(48, 14, 13), star(17, 19, 5), star(81, 17, 6)],
    ['cyan', 'M48 52l5 9-5 9-5-9Z'],
    ['wire', 'M24 18l7-1M65 15l8 1'],
  ],
  weakSpot: [64, 72],
  vent: [82, 44],
};

export const ENGINE: Drawing = {
  parts: [
    // The chimney and the governor.
    ['iron', 'M13 48V30l-4-8h19l-4 8v18Z'],
    ['wire', 'M44 46V24l-8 11m8-11 8 11'],
    ['gold', disc(35, 36, 3.5), disc(53, 36, 3.5)],
    // The boiler.
    ['iron', box(10, 74, 44, 10), box(4, 83, 88, 5)],
    ['green', 'M12 46h46v30H12Q4 76 4 61t8-15Z'],
    ['gold', box(14, 45, 5, 32), box(42, 45, 5, 32)],
    ['bone', disc(30.5, 56, 6)],
    ['etch', 'M30.5 56l3-3'],
    // The flywheel and its rod.
    ['red', disc(71, 60, 22)],
    ['ink', disc(71, 60, 15.5)],
    ['red', star(71, 60, 19, 6, 0.3)],
    ['steel', tube([30, 70], [76, 67], 2.5), disc(76, 67, 4), box(22, 66, 14, 8)],
    ['ink', disc(71, 60, 1)],
  ],
  live: [
    ['bone', puff(23, 18, 10), puff(45, 13, 7), disc(60, 9, 2.5)],
    ['ray', 'M72 31q12 1 19 10'],
  ],
  weakSpot: [38, 56],
  vent: [68, 32],
};

const CORE_STAND: Part[] = [
  ['rod', 'M76 52h9V40h7'],
  ['iron', 'M34 72 24 88h10l6-8h16l6 8h10L62 72Z'],
];

const CORE_SHELL: Part[] = [
  ...CORE_STAND,
  ['gold', disc(48, 50, 29)],
  ['steel', cog(48, 50, 23, 12)],
  ['ink', disc(48, 50, 17)],
];

export const CORE: Drawing = {
  parts: [
    ['bone', 'M28 32Q12 26 17 8q5 13 19 16Z', 'M68 32q16-6 11-24-5 13-19 16Z'],
    ...CORE_SHELL,
    ['steel', box(39, 16, 18, 7)],
    // The spirit glares out of the porthole.
    ['red', flame(49, 66, 33)],
    ['gold', 'M38 49l8 4-6 3Z', 'M57 49l-8 4 6 3Z'],
    ['ink', 'M41 59l3 1 3-1 3 1 4-1-3 4h-7Z'],
  ],
  live: [['ray', 'M11 60q-5-5 0-10t0-10M43 11q-3-3 0-7M53 11q-3-3 0-7']],
  weakSpot: [68, 58],
  vent: [70, 24],
};

export const OPENED_CORE: Drawing = {
  ...CORE,
  parts: [...CORE_SHELL, ['steel', box(39, 16, 18, 7), disc(15, 50, 7, 19)], ['cyan', disc(14, 50, 3.5, 13)]],
  live: [],
};

export const BURST_CORE: Drawing = {
  ...CORE,
  parts: [
    ...CORE_STAND,
    // The spirit is on its way.
    ['red', 'M47 54C60 42 36 38 38 22l5 4Q42 10 53 1q-1 9 7 12l3-5c12 18 3 34-16 46Z'],
    ['gold', 'M46 21l6 4-5 2Z', 'M63 21l-6 4 5 2Z'],
    ['ink', 'M48 31q7 3 13-1-2 7-7 7t-6-6Z'],
    // The shell, peeled open.
    ['iron', 'M20 54l7-17 8 11 12-3 13 4 10-12 6 17-28 14Z'],
    ['gold', 'M19 52 9 37l18 10 5 12 8-7 7 12 9-12 8 7 5-13 18-10-10 16a29 27 0 0 1-58 0Z'],
    ['etch', 'M47 64l-3 5 5 4-2 6'],
    ['gold', 'M13 18l13-5-2 14Z', 'M78 14l12 6-10 7Z'],
    ['bone', 'M20 88Q4 88 3 72q6 9 17 9Z'],
    ['ray', 'M30 33l-3-3M73 33l3-3M6 27l-3-2'],
  ],
  live: [],
};

/** These hint at no purpose, so that any of them can stand for a machine that nobody has worked out. */
export const PLAIN_MACHINES: [Drawing, ...Drawing[]] = [
  {
    parts: [
      // A cabinet with dials and a lever.
      ['rod', 'M72 60h7l8-22M32 24V14'],
      ['rose', disc(88, 35, 5)],
      ['steel', cog(56, 24, 13)],
      ['iron', box(20, 82, 10, 6), box(58, 82, 10, 6)],
      ['violet', 'M14 83V34h5v-5h5v-5h50v59Z'],
      ['bone', disc(34, 44, 10), disc(59, 42, 7), disc(32, 12, 4.5)],
      ['etch', 'M34 44l-5-5M59 42l4-3'],
      ['ink', box(24, 62, 40, 12)],
      ['gold', box(27, 64, 7, 8), box(40.5, 64, 7, 8), box(54, 64, 7, 8)],
    ],
    live: [
      ['gold', disc(32, 12, 4.5)],
      ['ray', 'M23 10l-5-2M41 7l4-3M24 17l-4 3'],
    ],
    weakSpot: [50, 52],
    vent: [76, 22],
  },
  {
    parts: [
      // A riveted tank on legs.
      ['rod', 'M32 70 22 80v8M64 70l10 10v8M48 72v16M26 46H11V28M70 56h15v12'],
      ['gold', 'M7 30 3 19h16l-4 11Z', box(43, 12, 10, 9)],
      ['red', box(36, 9, 24, 4)],
      ['cyan', 'M24 42c0-31 48-31 48 0v18c0 19-48 19-48 0Z'],
      ['steel', box(22, 36, 52, 6), box(80, 66, 10, 5)],
      ['ink', rivets(28, 39, 6, 8)],
      ['gold', disc(48, 57, 10)],
      ['ink', disc(48, 57, 6)],
    ],
    live: [
      ['green', disc(48, 57, 6), drop(85, 83, 8)],
      ['bone', puff(14, 14, 7)],
    ],
    weakSpot: [62, 50],
    vent: [72, 26],
  },
  {
    parts: [
      // Clockwork under a horn.
      ['gold', 'M56 56c14-8 5-20 2-40l32 16C76 36 78 54 68 60Z'],
      ['red', 'M58 16q22-4 32 16-20 2-32-16Z'],
      ['ink', 'M66 20q11 0 16 8-10 0-16-8Z'],
      ['steel', cog(27, 46, 20, 10)],
      ['cyan', cog(46, 24, 11, 6)],
      ['ink', disc(27, 46, 4), disc(46, 24, 1.5)],
      ['rose', 'M10 82V56h68l8 8v18Z'],
      ['iron', box(6, 82, 84, 6)],
      ['etch', 'M19 63v12M25 63v12M31 63v12M37 63v12'],
      ['bone', disc(54, 69, 4), disc(70, 69, 4)],
    ],
    live: [
      ['green', disc(54, 69, 4)],
      ['ray', 'M76 10l2-6M86 15l5-5M8 29q5-8 15-9'],
    ],
    weakSpot: [45, 66],
    vent: [14, 24],
  },
];
