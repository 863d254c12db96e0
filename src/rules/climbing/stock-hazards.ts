import { BLANK_HAZARD, type Hazard } from './hazards';

export const EXAMPLE_HAZARDS: Hazard[] = [
  {
    ...BLANK_HAZARD,
    name: 'Live wires',
    text: 'Every third handhold is carrying current.',
    bites: 'always',
    damage: '1d4',
  },
  {
    ...BLANK_HAZARD,
    name: 'Flooding pipe',
    text: 'A valve knocks open somewhere above, and scalding water follows.',
    modifier: -1,
    damage: '2d6',
  },
  {
    ...BLANK_HAZARD,
    name: 'Hungry gears',
    text: 'A turning wheel breaks the fall, and does not let go.',
    damage: '1d8',
    penalty: 'caught',
  },
  { ...BLANK_HAZARD, name: 'Things in the walls', text: 'The clatter carries. Behind the plating, small legs unfold.' },
  {
    ...BLANK_HAZARD,
    name: 'Rotten anchors',
    text: 'The wall is more rust than metal, and the pitons zip out one after another.',
    penalty: 'plunge',
  },
  {
    ...BLANK_HAZARD,
    name: 'Weeping sealant',
    text: 'The tacky surface grips a hand well, and a sliding body far too well.',
    modifier: 1,
    penalty: 'held',
  },
];
