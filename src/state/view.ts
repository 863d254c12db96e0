import type { Viewer } from '../log/gate';
import { remembered } from '../platform/remembered';

const gmView = remembered<boolean>('tab', 'gm');

export function isGm(): boolean {
  return gmView.value === true;
}

export function viewer(): Viewer {
  return isGm() ? 'gm' : 'player';
}

export function setGm(on: boolean): void {
  gmView.value = on;
}

/** Secret dice can be real only when the GM is holding the phone. */
export function secretDiceBy(): 'table' | 'app' {
  return isGm() ? 'table' : 'app';
}
