import type { Signal } from '@preact/signals';
import type { Viewer } from '../log/gate';
import { type Seating, SOLO } from '../log/seats';
import { remembered } from '../platform/remembered';
import { campaignId } from './store';

/** Remembered, so that the first screen is drawn for the right seat. `reading/upkeep.ts` keeps it true. */
export function knownSeating(campaign: string): Signal<Seating | undefined> {
  return remembered('phone', `${campaign}.seating`);
}

/** Where this phone sits in the open campaign. */
export function seating(): Seating {
  return knownSeating(campaignId.value).value ?? SOLO;
}

const gmView = remembered<boolean>('tab', 'gm');

export function isGm(): boolean {
  return gmView.value === true && seating().mayGm;
}

/** What was made or set in GM view is changed only there. The journal checks this too. */
export function mayChange(thing: { byGm?: boolean } | undefined): boolean {
  return isGm() || !thing?.byGm;
}

export function viewer(): Viewer {
  return isGm() ? 'gm' : 'player';
}

/** The open campaign in a view, by default the current one. Whatever was read under another scope must not be shown. */
export function scope(view = viewer()): string {
  return `${campaignId.value}.${view}`;
}

export function setGm(on: boolean): void {
  gmView.value = on;
}

/** Secret dice can be real only when the GM is holding the phone. */
export function secretDiceBy(): 'table' | 'app' {
  return isGm() ? 'table' : 'app';
}
