import { listTable, rowAt, type TableRow } from '../tables/table';
import { FULL_HEALTH } from './health';

/** Every list here runs from full Health down to none. Each Health has several lines, so that machines differ. */
const LINES = [
  [
    'It looks as good as the day it was made.',
    'There is not a mark on it.',
    'Every surface gleams, as if the makers had only just left.',
    'It is flawless, down to the last screw.',
    'Its paint is fresh, and every panel sits flush.',
  ],
  [
    'It is scuffed, but sound.',
    'It has a dent or two, none of them deep.',
    'The shine has worn off, and nothing worse.',
    'Under a little dust, it is in good order.',
    'Its edges are chipped, but it feels solid.',
  ],
  [
    'It is showing its age, and something inside ticks.',
    'Rust has got into the corners, and a panel buzzes.',
    'It has been patched more than once, and not always well.',
    'It is slow to stir, and grumbles when it does.',
    'A few screws are missing, and it has a slight wobble.',
  ],
  [
    'It rattles badly, and its seams have begun to part.',
    'A long crack runs down one side, and it is spreading.',
    'Something heavy has come loose inside, and thumps about.',
    'It leans badly, and wire holds its panels on.',
    'Rust has eaten holes in it, and it jerks and stalls.',
  ],
  [
    'It shudders and sheds bolts. Nobody wants to stand close.',
    'It bucks against its mountings, and two have already torn out.',
    'Whole panels have dropped off, and what shows behind is alarming.',
    'It lurches and bangs hard enough to make everyone flinch.',
    'Its frame has buckled, and it spits fragments at onlookers.',
  ],
  [
    'It is barely holding together, and shrieks at a touch.',
    'More of it is broken than whole. One good kick would finish it.',
    'It sags in a heap of its own parts, on the very edge of collapse.',
    'Only rust and habit keep it in one piece.',
    'It is split nearly in two, and howls as the halves grind.',
  ],
  [
    'It is a death trap. Every instinct says run.',
    'It is a ruin waiting for a victim. Using it would be madness.',
    'Nothing holds it together any more. It will take someone with it.',
    'It is past all hope, and lethal to go near.',
    'It is a disaster that has not quite finished happening. Get clear.',
  ],
];

export const STOCK_SYMPTOMS: TableRow[] = listTable(LINES.map(([first = '']) => first)).rows;

const FLAVOURS = new Map([
  [
    'mechanical',
    [
      'The gears turn like silk.',
      'One cog clicks as it passes.',
      'The belts are frayed and the shafts wander.',
      'Teeth skip, and metal dust sifts out.',
      'The flywheel hammers against its housing.',
      'Axles bend visibly as they turn.',
      'Cracked wheels grind on bare, glowing spindles.',
    ],
  ],
  [
    'heat',
    [
      'It gives off an even, pleasant warmth.',
      'A little soot marks the vents.',
      'Paint has blistered round the firebox.',
      'Smoke finds its way out of the joints.',
      'Patches of the casing glow dull red.',
      'Flames lick from holes that were not there before.',
      'The casing sags, white-hot and dripping.',
    ],
  ],
  [
    'star',
    [
      'Its lenses hold one clear, steady note.',
      'A faint haze dulls one lens.',
      'The light inside flickers off key.',
      'Cracked crystals throw shadows the wrong way.',
      'Stray beams scorch lines on the walls.',
      'Its glare shows the bones in your hands.',
      'The air around it splits, and night sky shows through.',
    ],
  ],
  [
    'steam',
    [
      'Every gauge sits calmly in the middle.',
      'One valve drips.',
      'The pipes knock, and a gasket hisses.',
      'Scalding jets spit from the elbows.',
      'The needles tremble in the red.',
      'Rivets pop from the bulging boiler.',
      'The gauges have burst and the boiler is screaming.',
    ],
  ],
]);

function symptomRow(health: number): number {
  return FULL_HEALTH + 1 - health;
}

interface Patient {
  name: string;
  /** What it shows at present. */
  symptoms: string;
}

/** Always the same choice for one name, on every phone. */
export function pickByName<Choice>(choices: readonly Choice[], name: string): Choice | undefined {
  const hash = [...name].reduce((mixed, letter) => (mixed * 31 + letter.charCodeAt(0)) % 3769, 0);
  return choices[hash % choices.length];
}

/** The name picks the line. One that already fits is kept, so the words change only when Health does. */
function lineFor(lines: readonly string[], { name, symptoms }: Patient): string | undefined {
  return lines.find((line) => symptoms.startsWith(line)) ?? pickByName(lines, name);
}

/** A GM's own rows replace the stock line and its flavour alike. */
export function symptomsFor(
  health: number,
  power: string,
  ownRows?: readonly TableRow[],
  patient: Patient = { name: '', symptoms: '' },
): string {
  const row = symptomRow(health);
  const own = ownRows && rowAt(ownRows, row)?.text;
  if (own && own !== rowAt(STOCK_SYMPTOMS, row)?.text) return own;
  const line = lineFor(LINES[row - 1] ?? [], patient);
  return [line, FLAVOURS.get(power.toLowerCase())?.[row - 1]].filter(Boolean).join(' ');
}

/** Whether these are a GM's own words, and not a stock line with or without its flavour. */
export function areOwnSymptoms(symptoms: string): boolean {
  return !LINES.some((lines, row) => {
    const line = lines.find((stock) => symptoms.startsWith(stock));
    const endings = ['', ...[...FLAVOURS.values()].map((flavours) => ` ${flavours[row]}`)];
    return line && endings.includes(symptoms.slice(line.length));
  });
}

export type Wear = 'sound' | 'cracked' | 'smoking';

/** Every stage covers more than one Health, so none gives the number away. */
const WEAR: Wear[] = ['sound', 'sound', 'cracked', 'cracked', 'smoking', 'smoking', 'smoking'];

/** How bad these symptoms look. A GM's own words show only the damage that they mention. */
export function wearShownBy(symptoms: string): Wear {
  const stock = WEAR[LINES.findIndex((lines) => lines.some((line) => symptoms.startsWith(line)))];
  if (stock) return stock;
  if (/\b(smok|smoul?der|flames|on fire|ablaze)/i.test(symptoms)) return 'smoking';
  return /\b(crack|split|rust|leak|rattl)/i.test(symptoms) ? 'cracked' : 'sound';
}

/** What there is to see of a machine. A wreck has no symptoms, since it no longer runs. */
export function conditionOf({ symptoms, destroyed }: { symptoms: string; destroyed?: boolean }): string {
  return destroyed ? 'Nothing is left but wreckage.' : symptoms;
}
