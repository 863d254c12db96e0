import type { Signal } from '@preact/signals';
import type { Member } from '../actions/party';
import { lastChoice } from './drafts';
import { campaignId } from './store';

/** Whoever was picked last, on any screen. Failing that, this phone's own starter, not someone merged in. */
export function activeMember(party: readonly [Member, ...Member[]]): Member {
  const id = lastChoice<string>('phone', 'character').value;
  return party.find((member) => member.id === id) ?? party.find((member) => member.id === campaignId.value) ?? party[0];
}

export function pickMember(id: string): void {
  lastChoice<string>('phone', 'character').value = id;
}

/** An INT bonus and skill tapped in on the Dissect screen, and not yet rolled with. */
export function unsavedKnack(id: string): Signal<Partial<Pick<Member, 'intBonus' | 'dissector'>> | undefined> {
  return lastChoice('phone', `knack.${id}`);
}
