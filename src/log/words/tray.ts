import { sum } from '../../rules/arithmetic';
import type { Roll } from '../../rules/dice/dice';
import type { Data } from '../entry';
import { signed } from '../text';

/** Each set of a typed roll's dice, with the positions of those that did not count. */
export function setsOf({ rolls, dropped }: { rolls: Roll[]; dropped?: number[] }): (Roll & { dropped: number[] })[] {
  let before = 0;
  return rolls.map((set) => {
    const own = (dropped ?? []).map((index) => index - before);
    before += set.faces.length;
    return { ...set, dropped: own };
  });
}

export function rollWorking(data: Data<'roll'>): string[] {
  let modifier = data.total;
  const parts = setsOf(data).map(({ purpose, faces, dropped }, index) => {
    const times = data.times?.[index] ?? 1;
    const kept = /^d66/.test(purpose) ? [Number(faces.join(''))] : faces.filter((_, at) => !dropped.includes(at));
    modifier -= times * sum(kept);
    const added = kept.length > 1 && times !== 1 ? `(${kept.join(' + ')})` : kept.join(' + ');
    return `${times < 0 ? '−' : '+'} ${added}${Math.abs(times) > 1 ? ` × ${Math.abs(times)}` : ''}`;
  });
  const working = `${parts.join(' ').replace(/^\+ /, '')}${modifier ? ` ${signed(modifier)}` : ''}`;
  return working === `${data.total}` ? [] : [`${working} = ${data.total}`];
}

export function tableTotals({ total, totals = [total] }: Data<'table-roll'>): string {
  return totals.join(', ');
}

/** The Operator dice that were to be called out. */
export function calledFaces({ rolls, dropped }: Data<'roll'>): number[] {
  return rolls.flatMap(({ faces }) => faces).filter((_, index) => !dropped.includes(index));
}
