import type { Signal } from '@preact/signals';
import { lastChoice } from '../../state/choices/drafts';
import { update } from '../../state/update';
import type { Climber } from './climbers';

/** While several climb in one roll: those who have been ticked or unticked by hand. */
export function companyTicks(): Signal<Record<string, boolean> | undefined> {
  return lastChoice('tab', 'company');
}

/** Everyone who is not unticked, except that those who have arrived wait for the rest. */
export function whoGoes(climbers: readonly Climber[], ticks: Record<string, boolean>): Climber[] {
  const willing = climbers.filter(({ member }) => ticks[member.id] !== false);
  const haveAllArrived = willing.every(({ arrival }) => arrival);
  return willing.filter(({ member, arrival }) => haveAllArrived || !arrival || ticks[member.id]);
}

/** A tick for someone who has arrived is good for one roll. */
export function spendTicks(): void {
  const ticks = companyTicks().value;
  update(companyTicks(), ticks && Object.fromEntries(Object.entries(ticks).filter(([, goes]) => !goes)));
}
