import type { Signal } from '@preact/signals';
import type { Carcass } from '../../actions/dissection/secrets';
import { lastChoice } from './drafts';

/** The carcass chosen for the next dissection. */
export function nextCarcass(): Signal<Carcass | undefined> {
  return lastChoice('tab', 'carcass');
}
