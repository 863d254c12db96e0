import { sum } from '../../rules/arithmetic';
import { facesFor } from '../../rules/dice/dice';
import { indefinite, isPlural, possessive } from '../../rules/names';
import type { Data } from '../entry';
import type { Major } from '../schemas/dissection';
import { addition, capitalised, plural } from '../text';

// The phrases that a dissection's result shares with its entry in the log.

export function minorWorking({ rolls, house, slots }: Data<'dissection'>): string {
  const faces = facesFor(rolls, 'minor');
  const byTens = house.haul === 'tens' ? `, and counting by tens makes it ${plural(slots, 'slot')}` : '';
  return `${addition(faces, sum(faces))}. The final ${sum(faces) % 10} says what you find${byTens}`;
}

export function majorHeadline({ result, component }: Major, cutter: string): string {
  if (result === 'crushed') return `${possessive(cutter)} hand is crushed`;
  if (result === 'nothing') return 'No major part comes out whole';
  const part = component || 'major component';
  return capitalised(`${indefinite(part)} come${isPlural(part) ? '' : 's'} free`);
}

export function majorInWords({ text, component }: Major): string {
  return component ? `${text} (${component})` : text;
}

export function askGm(best: number): string {
  return `Tell the GM your best die was ${best}`;
}
