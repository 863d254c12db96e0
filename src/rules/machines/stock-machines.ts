import { listTable, type Table } from '../tables/table';

export interface Blueprint {
  name: string;
  purpose: string;
  power: string;
  size: number;
  supplies: string;
  good: string;
  bad: string;
  wrong: string;
  replicates?: boolean;
}

export const STOCK_MACHINES: Blueprint[] = [
  {
    name: 'Star-concentrator forge',
    purpose: 'Follows one star through the night and pours its light onto an anvil.',
    power: 'star',
    size: 25,
    supplies: 'Clean ingots and a clear view of the sky',
    good: 'A billet of star-steel that glimmers faintly in the dark.',
    bad: 'Brittle slag that hums one maddening note.',
    wrong: 'The load comes out fused into a small, accurate model of a constellation.',
  },
  {
    name: 'Frog squeezer',
    purpose: 'Raises venomous frogs in tiered pools and presses them for antidote.',
    power: 'mechanical',
    size: 12,
    supplies: 'Live poison frogs and a bucket of flies',
    good: 'A flask of bitter antidote. The frogs hop off, offended.',
    bad: 'A flask of pure venom, labelled antidote.',
    wrong: 'A thin grey cordial that makes the drinker croak for an hour.',
  },
  {
    name: 'Balsa roly-poly mecha',
    purpose: 'A towering woodlouse of featherweight timber that curls up and rolls at great speed.',
    power: 'mechanical',
    size: 30,
    supplies: 'Wax for the joints and fresh cord for the tendons',
    good: 'It tucks in and bowls along, faster than any horse.',
    bad: 'It curls up halfway and wobbles off in the wrong direction.',
    wrong: 'It flips on its back and pedals the air with all its legs.',
  },
  {
    name: 'Pharmaceutical omnireactor',
    purpose: 'A thicket of glassware that brews potions to order.',
    power: 'heat',
    size: 10,
    supplies: 'Herbs, strong spirits and clean water',
    good: 'One potion of the kind asked for, still warm.',
    bad: 'A potion of the right colour that does the reverse.',
    wrong: 'A fizzy drink, oddly moreish, of no medical use.',
  },
  {
    name: 'Car',
    purpose: 'Carries five people and their loot wherever the ground allows.',
    power: 'heat',
    size: 14,
    supplies: 'Refined oil in the tank and water in the radiator',
    good: 'It starts, steers and even stops.',
    bad: 'It bolts in reverse with the horn stuck on.',
    wrong: 'It crawls along inside a cloud that smells of burnt dinner.',
  },
  {
    name: 'Self-catapulting glider',
    purpose: 'Winds itself back, hurls itself skyward and drifts down far away.',
    power: 'mechanical',
    size: 24,
    supplies: 'A sound launch cord and balanced sandbags',
    good: 'A clean launch, and a mile of silent flight.',
    bad: 'The launching arm flies. The rest stays put, and tips over.',
    wrong: 'It rises straight up, loops once and lands where it began.',
  },
  {
    name: 'Electric fishing fryer',
    purpose: 'Casts a charged net, hauls it in and serves the catch hot.',
    power: 'steam',
    size: 15,
    supplies: 'Bait, batter and cooking fat',
    good: 'A basket of crisp fish, enough for the whole party.',
    bad: 'The fish arrive battered, raw and still sparking.',
    wrong: 'A boot, fried to golden perfection.',
  },
  {
    name: 'Empowering pyramid',
    purpose: 'Gathers force on every face and drives it into whatever rests at the focus.',
    power: 'star',
    size: 20,
    supplies: 'A finely made item and a pinch of powdered quartz',
    good: 'The item comes out thrumming with one charge of power.',
    bad: 'The item is drained cold, and draws the warmth from any hand.',
    wrong: 'The offering is now permanently, uselessly sharp.',
  },
  {
    name: 'Essential spirit distillery',
    purpose: 'Boils a thing down to its qualities and bottles each one apart.',
    power: 'heat',
    size: 16,
    supplies: 'Something with a strong character, steeped in brine, and empty jars',
    good: 'A row of jars: its colour in one, its weight in the next, its temper in a third.',
    bad: 'The essences run together, and the jar starts to mutter.',
    wrong: 'One jar holding the essence of disappointment.',
  },
  {
    name: 'Kerogenator',
    purpose: 'Presses and cooks anything once alive into oil that burns fiercely.',
    power: 'steam',
    size: 35,
    supplies: 'A cartload of flesh, wood or leaves',
    good: 'A dozen flasks of flaming oil.',
    bad: 'A creeping tar that will not light and will not wash off.',
    wrong: 'A heap of hot gravel with one tiny fossil in it.',
  },
  {
    name: 'Iron Replicator',
    purpose: 'A surly, cow-sized walking foundry that mines iron to build its own kind.',
    power: 'heat',
    size: 8,
    supplies: 'Coal, wood or anything else that burns',
    good: 'It digs, smelts, strains, and calves another of its kind.',
    bad: 'It digs a large hole, and sulks in it.',
    wrong: 'It coughs up a small iron statue of itself.',
    replicates: true,
  },
  {
    name: 'Holy-Auto-Card-Maker',
    purpose: 'Grows its own paper over a very small graveyard, and prints devotional cards on it.',
    power: 'mechanical',
    size: 6,
    supplies: 'Hemp seed and the remains of a saint',
    good: 'A pack of holy cards, each a minor relic.',
    bad: 'The cards are misprinted into heresy.',
    wrong: 'A stack of cards honouring someone nobody has heard of.',
  },
];

export const STOCK_MACHINE_LIST: Table = listTable(STOCK_MACHINES.map((machine) => machine.name));

const BLANK_BLUEPRINT: Blueprint = {
  name: '',
  purpose: '',
  power: 'mechanical',
  size: 10,
  supplies: '',
  good: '',
  bad: '',
  wrong: '',
};

/** A row of the machine list is a stock machine's name, or "name: purpose". */
export function blueprintFor(rowText: string): Blueprint {
  const [name = '', ...purpose] = rowText.split(/: | \/ /);
  const stock = STOCK_MACHINES.find((machine) => machine.name.toLowerCase() === name.trim().toLowerCase());
  const blueprint = stock ?? { ...BLANK_BLUEPRINT, name: name.trim() };
  return { ...blueprint, purpose: purpose.join('; ') || blueprint.purpose };
}
