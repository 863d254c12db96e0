import { sum } from '../../rules/arithmetic';
import { facesFor } from '../../rules/dice/dice';
import type { Data } from '../entry';
import type { Major } from '../schemas/dissection';
import { addition } from '../text';

// The phrases that a dissection's result shares with its entry in the log.

export function minorWorking({ rolls, row, house, slots }: Data<'dissection'>): string {
  const faces = facesFor(rolls, 'minor');
  const byTens = house.haul === 'tens' ? `; by tens that is ${slots}` : '';
  return `${addition(faces, sum(faces))}, so row ${row}${byTens}`;
}

export function majorInWords({ text, component }: Major): string {
  return component ? `${text} (${component})` : text;
}

export function askGm(best: number): string {
  return `Tell the GM your best die was ${best}`;
}
