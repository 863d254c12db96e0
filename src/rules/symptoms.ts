import { FULL_HEALTH } from './operation';
import { listTable, rowAt, type TableRow } from './table';

/** Every list here runs from full Health down to none. */
export const STOCK_SYMPTOMS: TableRow[] = listTable([
  'It looks as good as the day it was made.',
  'It is scuffed, but sound.',
  'It is showing its age, and something inside ticks.',
  'It rattles badly, and its seams have begun to part.',
  'It shudders and sheds bolts. Nobody wants to stand close.',
  'It is barely holding together, and shrieks at a touch.',
  'It is a death trap. Every instinct says run.',
]).rows;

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

/** A GM's own rows replace the stock line and its flavour alike. */
export function symptomsFor(health: number, power: string, ownRows?: readonly TableRow[]): string {
  const row = symptomRow(health);
  const stock = rowAt(STOCK_SYMPTOMS, row)?.text;
  const own = ownRows && rowAt(ownRows, row)?.text;
  if (own && own !== stock) return own;
  return [stock, FLAVOURS.get(power.toLowerCase())?.[row - 1]].filter(Boolean).join(' ');
}
