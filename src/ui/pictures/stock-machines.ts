import { bolt, box, cog, type Drawing, disc, drop, flame, puff, rivets, spokes, star, tube, wedge } from './shapes';

export const STAR_FORGE: Drawing = {
  parts: [
    // The mount and its counterweight.
    ['rod', 'M62 52 82 66'],
    ['iron', 'M52 88l6-32h9l7 32Z', disc(84, 67, 6)],
    ['steel', box(47, 83, 32, 5), cog(62, 51, 13)],
    ['ink', disc(63, 53, 2)],
    // The telescope.
    ['wire', 'M43 31l-4-5M51 25l-4-5'],
    ['steel', tube([35, 28], [52, 15], 2, 3)],
    ['gold', tube([27, 56], [39, 46], 3.5)],
    ['rose', tube([35, 49], [50, 37], 6)],
    ['violet', tube([45, 41], [68, 22], 8.5)],
    ['gold', tube([63, 26], [73, 18], 11), tube([44, 42], [47, 39.5], 9.5)],
    ['cyan', 'M67 11q13 2 12 15Z'],
    ['etch', 'M51 32l8-6.5'],
    // The anvil.
    ['steel', 'M2 70h38v5l-9 3v4l6 6H14l6-6v-4Q6 78 2 70Z'],
    ['red', 'M16 70l2-6h12l2 6Z'],
  ],
  live: [
    ['gold', star(87, 9, 9), star(21, 62, 8, 6), star(8, 52, 5)],
    ['ray', 'M19 50l-1-5M35 63l5-1M9 64l-4-1'],
  ],
  weakSpot: [55, 32],
  vent: [30, 34],
};

export const FROG_SQUEEZER: Drawing = {
  parts: [
    // The screw press.
    ['rod', 'M23 8h34'],
    ['rose', disc(22, 8, 3.5), disc(58, 8, 3.5)],
    ['steel', box(35, 5, 10, 34)],
    ['etch', 'M35 14l10-3M35 30l10-3M35 35l10-3'],
    ['gold', box(7, 22, 7, 50), box(66, 22, 7, 50), box(4, 17, 72, 8)],
    ['ink', rivets(10.5, 21, 2, 59)],
    // The frog.
    ['green', disc(19, 63, 9, 7), disc(61, 63, 9, 7), 'M17 60c0-14 10-17 23-15 13-2 23 1 23 15q0 11-23 11T17 60Z'],
    ['steel', box(20, 38, 40, 7)],
    ['bone', 'M27 69q13-13 26 0Z', disc(26, 47, 7), disc(54, 47, 7)],
    ['ink', disc(25, 47, 2.6, 1.6), disc(55, 47, 2.6, 1.6), rivets(38, 51, 2, 4)],
    ['etch', 'M26 60q14-9 28 0'],
    // The pool, its tap and the flask.
    ['rod', 'M72 62h13v3'],
    ['cyan', 'M4 69h72v5l-5 14H9L4 74Z'],
    ['etch', 'M14 81q4-4 8.5 0t8.5 0 9 0 9 0 8.5 0 8.5 0'],
    ['green', 'M22 66l-7 8 6-1 2 4 3-4 5 1-4-8Z', 'M58 66l7 8-6-1-2 4-3-4-5 1 4-8Z'],
    ['violet', 'M82 74h6v4l6 10H76l6-10Z'],
  ],
  live: [
    ['violet', drop(85, 73, 7)],
    ['cyan', drop(82, 44, 8), drop(89, 35, 6)],
  ],
  weakSpot: [62, 76],
  vent: [72, 18],
};

export const ROLY_POLY: Drawing = {
  parts: [
    // Legs, feelers and a pennant.
    ['rod', 'M28 72l-6 8 2 8M39 72l-4 8 2 8M50 72l-2 8 3 8M61 72l1 8 3 8M72 72l3 8 3 8M83 72l5 8 2 8'],
    ['wire', 'M14 54Q14 36 4 34M19 52q3-18-5-27M56 32V12'],
    ['rose', 'M56 11l15 5-15 5Z', disc(4.5, 33, 2.5), disc(13, 24, 2.5)],
    // The shell, from the tail forward.
    ['gold', wedge(56, 72, 36, 62, 90)],
    ['bone', wedge(56, 72, 39, 34, 64)],
    ['gold', wedge(56, 72, 42, 5, 36)],
    ['bone', wedge(56, 72, 44, -24, 7)],
    ['gold', wedge(56, 72, 43, -53, -22)],
    ['bone', wedge(56, 72, 39, -90, -51)],
    ['etch', 'M43 42l4 9M38 47l4 7M66 40l-3 9M72 44l-4 7M82 63l-6 3'],
    ['rose', wedge(56, 72, 13, -90, 90)],
    ['iron', box(22, 70, 71, 5)],
    ['ink', disc(56, 65, 1.5)],
    // The head, with its cockpit.
    ['violet', 'M3 75C1 58 10 50 22 50q9 10 7 25Z'],
    ['cyan', disc(15, 62, 6)],
    ['ink', disc(13.5, 62, 2)],
  ],
  live: [['ray', 'M80 27h11M86 35h8M90 43h4']],
  weakSpot: [58, 42],
  vent: [78, 38],
};

export const OMNIREACTOR: Drawing = {
  parts: [
    // Piping, and the stand.
    ['rod', 'M15 40v10q0 7 12 7M46 20V9h30v7l8 3-15 5 15 4-15 5 15 4-6 3v12M33 72l-5 16M59 72l5 16'],
    // Herbs go in at the funnel.
    ['green', 'M15 28Q3 25 4 13q11 3 11 15Z', 'M15 28q-4-14 4-22 6 12-4 22Z', 'M16 28q3-10 14-10-2 10-14 10Z'],
    ['gold', 'M5 28h21l-8 11v4h-6v-4Z'],
    // The great flask.
    ['bone', 'M40 22h12v13a20 20 0 1 1-12 0Z'],
    ['rose', 'M26 54q10-6 20 0t20 0a20 20 0 0 1-40 0Z'],
    ['gold', box(37, 18, 18, 6), box(30, 70, 32, 4)],
    ['bone', disc(39, 61, 3), disc(52, 63, 2)],
    // The potion, and one from before.
    ['bone', box(75, 60, 8, 10)],
    ['cyan', 'M75 67h8l10 17q1 4-3 4H68q-4 0-3-4Z'],
    ['ink', 'M79 84l-4-4q0-4 4-2 4-2 4 2Z'],
    ['violet', 'M10 70h6v5a7 7 0 1 1-6 0Z'],
    ['gold', box(9.5, 66, 7, 4)],
  ],
  live: [
    ['red', flame(46, 88, 14)],
    ['rose', disc(43, 44, 2.5), disc(49, 38, 1.8)],
    ['cyan', drop(78.5, 60, 7)],
  ],
  weakSpot: [54, 46],
  vent: [58, 30],
};

export const CAR: Drawing = {
  parts: [
    // Loot on the roof.
    ['green', 'M52 33q-2-9 5-13l-2-5h10l-2 5q8 7 3 15Z'],
    ['gold', 'M25 33V22q0-7 7-7h14q7 0 7 7v11Z'],
    ['etch', 'M25 23h28M31 15v17M47 15v17'],
    ['ink', box(38, 21, 2, 4)],
    // The body.
    ['steel', 'M12 68H4V45h5v17h3Z'],
    ['red', 'M10 74V58q2-26 20-26h24q9 0 14 19l14 2q8 2 8 12v9Z'],
    ['cyan', 'M20 51q2-13 12-13h6v13Z', 'M43 38h10q5 0 8 13H43Z'],
    ['etch', 'M41 55v17M45 57h5'],
    ['gold', disc(50, 46, 4.5)],
    ['etch', 'M50 46l6 5'],
    ['bone', 'M81 62h11v9H81Z'],
    ['etch', 'M85 62v9M88.5 62v9'],
    ['gold', 'M85 47a6 6 0 1 0 0 11Z'],
    ['steel', box(6, 71, 88, 5)],
    // The wheels do not match.
    ['iron', disc(27, 75, 13), disc(71, 78, 10)],
    ['bone', disc(27, 75, 7), disc(71, 78, 5)],
    ['etch', spokes(27, 75, 0, 7, 6), spokes(71, 78, 0, 5, 4)],
  ],
  live: [
    ['ray', 'M89 48l5-4M90 53h5'],
    ['bone', puff(9, 40, 7), disc(13, 27, 2.5)],
  ],
  weakSpot: [56, 60],
  vent: [76, 46],
};

export const GLIDER: Drawing = {
  parts: [
    // The catapult.
    ['wire', 'M41 59l-5 4 9 3-9 3 9 3-9 3 5 4'],
    ['gold', tube([12, 74], [56, 44], 3), 'M20 78l7-20h6l1 20h-5v-9l-4 9Z', box(8, 77, 66, 5)],
    ['iron', 'M10 62h8l4 13H5Z', disc(18, 82, 6), disc(64, 82, 6)],
    ['steel', cog(30, 61, 7, 6)],
    ['ink', rivets(18, 82, 2, 46), disc(30, 61, 1)],
    // Its far wing, hull and near wing.
    ['violet', 'M66 35 72 5q-9 7-15 3-1 11-9 12 4 8 2 20Z'],
    ['rose', 'M30 48 15 39l4 11-7 9Z'],
    ['bone', 'M24 50 72 29q12-3 13 5 0 7-14 10Z'],
    ['gold', 'M83 30l11-1-9 8Z'],
    ['ink', disc(78, 34, 1.3)],
    ['cyan', 'M65 38 47 14 9 11q10 6 9 14 10-1 13 8 9 0 12 11Z'],
    ['etch', 'M47 14 18 25M47 14 31 33M47 14l-4 30'],
  ],
  live: [['ray', 'M68 56l12-6M62 66l24-12']],
  weakSpot: [50, 28],
  vent: [74, 66],
};

export const FISHING_FRYER: Drawing = {
  parts: [
    // The crane.
    ['gold', box(9, 16, 7, 46), tube([6, 20], [66, 7], 3)],
    ['wire', 'M16 36 36 15M62 10v9'],
    ['rose', disc(62, 9, 4)],
    // The catch, which shows its bones.
    ['wire', 'M62 18 40 36q2 19 22 19t22-19ZM62 18 51 52M62 18l11 34M62 18v37M43 46h38'],
    ['cyan', 'M76 38l13-10-3 10 3 10Z', 'M37 38q17-21 42 0-25 19-42 0Z'],
    ['etch', 'M53 38h22M58 32q3 6 0 12M64 33q2 5 0 10M70 35q1 3 0 6M44 34l4 4m0-4-4 4'],
    // The boiler and the pan.
    ['violet', 'M3 88V66q0-10 11-10t11 10v22Z'],
    ['bone', disc(14, 70, 6)],
    ['etch', 'M14 70l3-3M3 81h22'],
    ['rod', 'M26 69h10M42 78l-3 10M82 78l3 10'],
    ['gold', 'M37 68q3-8 9-4 5-6 11-1 6-5 11 0 6-4 10 1 7-3 9 4Z'],
    ['iron', 'M33 67h58l-5 11H38Z'],
  ],
  live: [
    ['gold', bolt(31, 31, 20), bolt(87, 7, 18)],
    ['red', flame(52, 88, 10), flame(62, 88, 12), flame(72, 88, 10)],
  ],
  weakSpot: [18, 74],
  vent: [28, 54],
};

export const PYRAMID: Drawing = {
  parts: [
    // Stepped, like a crystal of bismuth.
    ['violet', 'M3 88l5-11h80l5 11Z'],
    ['cyan', 'M12 77l5-11h62l5 11Z'],
    ['rose', 'M21 66l5-11h44l5 11Z'],
    ['violet', 'M30 55l5-11h26l5 11Z'],
    ['etch', 'M15 88v-6h9M81 88v-6h-9M23 77v-6h7M73 77v-6h-7'],
    // The sword at the focus.
    ['ink', 'M37 88V66l11-13 11 13v22Z'],
    ['bone', 'M45.5 68h5v14L48 87l-2.5-5Z'],
    ['gold', box(46.5, 60, 3, 7), box(41, 66, 14, 3)],
    // The capstone floats, and watches.
    ['gold', 'M48 8 68 38H28Z'],
    ['bone', 'M37 29q11-11 22 0-11 10-22 0Z'],
    ['ink', disc(48, 28.5, 2.5)],
  ],
  live: [
    ['ray', 'M8 30l16 12m-6 0h6v-6M88 30 72 42m6 0h-6v-6M24 9l10 10M72 9 62 19'],
    ['gold', star(11, 56, 6), star(85, 56, 6)],
  ],
  weakSpot: [66, 68],
  vent: [76, 58],
};

export const DISTILLERY: Drawing = {
  parts: [
    // The pot and its swan's neck.
    ['rod', 'M24 22C24 2 44 6 50 22q3 8 10 8h26v14M54 29v22M70 30v12'],
    ['iron', box(7, 72, 34, 16)],
    ['ink', 'M15 88v-5q9-10 18 0v5Z'],
    ['gold', 'M20 20h8c0 8 7 9 6 14l-4 5c19 7 18 27 8 34H10C0 66-1 46 18 39l-4-5c-1-5 6-6 6-14Z'],
    ['etch', 'M18 39h12M6 66h36'],
    ['steel', disc(24, 54, 9)],
    ['cyan', disc(24, 54, 6)],
    // Each essence has a temper of its own.
    ['rose', 'M46 88V69l3-4h10l3 4v19Z'],
    ['green', 'M62 88V60l3-4h10l3 4v28Z'],
    ['violet', 'M78 88V66l3-4h10l3 4v22Z'],
    ['steel', box(48, 61, 12, 4), box(64, 52, 12, 4), box(80, 58, 12, 4)],
    ['ink', rivets(51, 75, 2, 6), rivets(67, 67, 2, 6), rivets(83, 74, 2, 6), disc(70, 75, 1.8, 3)],
    ['etch', 'M50.5 79q3.5 5 7 0M82.5 82q3.5-4 7 0M81 70l4 2m6-2-4 2'],
  ],
  live: [
    ['red', flame(24, 88, 12)],
    ['rose', drop(54, 60, 7)],
    ['green', drop(70, 51, 7)],
    ['violet', drop(86, 55, 7)],
    // One has got away.
    ['bone', 'M66 25q4-3 4-12c0-12 16-12 16 0q0 7-4 11l-3-3-4 4-3-3Z'],
    ['ink', rivets(75.5, 12, 2, 5)],
  ],
  weakSpot: [35, 52],
  vent: [12, 28],
};

export const KEROGENATOR: Drawing = {
  parts: [
    // A dinosaur, in no hurry.
    ['rose', 'M38 36l-10-4 7-4-7-6 8-1-5-8 8 1-1-9 7 3 3-6 4 8Z'],
    ['green', 'M20 38Q8 34 4 19q8 10 24 11Z', 'M33 38c5-10 1-20 6-28 4-7 22-6 25 1q1 7-14 7c-3 5 2 12-1 20Z'],
    ['ink', disc(50, 9, 1), disc(42, 26, 0.6), disc(44, 31, 0.6)],
    ['etch', 'M53 13q4 2 10 1M49 28l6 2 1 3'],
    // The hopper, the rollers and the tank.
    ['gold', 'M12 34h48L50 48H22Z'],
    ['rod', 'M62 57h19v5M16 82v6M56 82v6'],
    ['violet', 'M16 48h40q10 0 10 17T56 82H16Q6 82 6 65t10-17Z'],
    ['ink', box(17, 55, 38, 20)],
    ['steel', cog(27, 65, 10, 7), cog(45, 65, 10, 7)],
    ['ink', disc(27, 65, 1.5), disc(45, 65, 1.5), rivets(18, 78.5, 5, 9)],
    ['rose', box(71, 50, 8, 3), box(73.5, 53, 3, 6)],
    // A drum of oil.
    ['red', box(71, 70, 21, 18)],
    ['ink', drop(81.5, 84, 9)],
    ['etch', 'M71 73.5h21'],
  ],
  live: [
    ['gold', drop(81, 70, 7)],
    ['red', flame(82, 45, 22)],
    ['gold', flame(82, 45, 11)],
  ],
  weakSpot: [59, 60],
  vent: [68, 34],
};

export const REPLICATOR: Drawing = {
  parts: [
    // Legs, tail, chimney and udder.
    ['wire', 'M77 38q10-2 9 14'],
    ['gold', drop(86, 59, 9)],
    ['iron', 'M33 62h8v26h-9Z', 'M61 62h8l1 26h-9Z', 'M56 34V20l-3-5h15l-3 5v14Z'],
    ['rose', 'M44 66h15q0 7-3 7v4h-3v-3h-3v3h-3v-4q-3 0-3-7Z'],
    ['etch', 'M32 83h9M61 83h9'],
    // The furnace is its belly.
    ['steel', 'M28 32h42l8 8v20l-7 7H28Z'],
    ['ink', 'M46 61V50q11-14 22 0v11Z', rivets(46, 37, 5, 6)],
    ['red', 'M49 59v-8q8-10 16 0v8Z'],
    ['etch', 'M54 46v13M60 46v13'],
    // The head.
    ['bone', 'M14 31Q2 28 5 14q3 9 13 10Z', 'M32 31q12-3 9-17-3 9-13 10Z'],
    ['violet', 'M14 24h18l5 8-2 20H11L9 32Z'],
    ['gold', 'M13 35l8 3q-2 5-6 3Z', 'M33 35l-8 3q2 5 6 3Z'],
    ['etch', 'M12 33l9 4M34 33l-9 4'],
    ['steel', 'M11 56h24l-1 11-4-4-3 5-4-5-4 5-3-5-4 4Z'],
    ['rose', 'M13 46h20q5 1 5 7t-5 6H13q-5 0-5-6t5-7Z'],
    ['ink', disc(17, 52, 1.3, 2), disc(29, 52, 1.3, 2)],
    // Its calf.
    ['rod', 'M82 83v5M91 83v5M89 76v-4'],
    ['steel', box(79, 75, 15, 9)],
    ['bone', 'M75 73l-2-6 5 4h3l5-4-2 6Z'],
    ['violet', box(74, 72, 10, 9)],
    ['ink', rivets(77, 76, 2, 4)],
  ],
  live: [
    ['red', flame(60.5, 15, 13)],
    ['bone', puff(9, 79, 6)],
  ],
  weakSpot: [42, 46],
  vent: [78, 28],
};

export const CARD_MAKER: Drawing = {
  parts: [
    // A chapel with a crank.
    ['rod', 'M30 48H19V36h-6'],
    ['rose', box(6, 33, 9, 6)],
    ['violet', 'M29 82V38L48 20l19 18v44Z'],
    ['steel', 'M25 39 48 16l23 23-4 3-19-19-19 19Z'],
    ['gold', cog(48, 42, 10)],
    ['rose', disc(48, 42, 3.5)],
    ['ink', 'M35 76V57h26v19Z'],
    ['bone', box(36, 58, 24, 7), box(36, 67, 24, 7)],
    ['etch', 'M42 58v7M54 67v7'],
    // A saint on every card.
    ['rose', tube([66, 76], [88, 72], 7)],
    ['bone', tube([73, 68], [82, 40], 10.5)],
    ['gold', disc(79, 50, 6)],
    ['bone', disc(79, 50, 2.8)],
    ['cyan', 'M69.5 63.5q3-10 8-9t5 13Z'],
    // The graveyard, where the hemp grows.
    ['steel', 'M6 84V68c0-11 16-11 16 0v16Z'],
    ['etch', 'M14 66v11M10 70h8'],
    ['green', 'M2 88q2-7 12-7h68q10 0 12 7Z', 'M27 82l-7-5 5 1-3-8 5 5 1-10 2 10 5-5-3 8 5-1-7 5Z'],
  ],
  live: [
    ['ray', disc(48, 8, 13, 4)],
    ['gold', star(84, 26, 7), star(21, 19, 4.5)],
  ],
  weakSpot: [59, 44],
  vent: [68, 26],
};
