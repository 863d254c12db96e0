import type { Signal } from '@preact/signals';
import type { Carcass } from '../actions/dissection';
import { kept } from './drafts';

/** What is on the slab for the next dissection. */
export function nextCarcass(): Signal<Carcass | undefined> {
  return kept('tab', 'carcass');
}
