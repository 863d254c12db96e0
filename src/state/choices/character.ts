import type { Signal } from '@preact/signals';
import type { Member } from '../../actions/party/party';
import type { Named } from '../../log/schemas/fields';
import { GM_SEAT } from '../../log/seats';
import { campaignId } from '../store';
import { seating } from '../view';
import { type Draft, draft, lastChoice } from './drafts';

/** In a player's seat a pick lasts only until the next launch, since the phone was probably lent. */
function picked(): Signal<string | undefined> {
  const { seat } = seating();
  return seat && seat !== GM_SEAT ? lastChoice('tab', `character.${seat}`) : lastChoice('phone', 'character');
}

/** Whoever was picked last, on any screen. Failing that, the seat's character or this phone's own starter. */
export function activeMember<Who extends Named>(party: readonly [Who, ...Who[]]): Who {
  const find = (wanted?: string): Who | undefined => party.find(({ id }) => id === wanted);
  return find(picked().value) ?? find(seating().seat ?? campaignId.value) ?? party[0];
}

export function pickMember(id: string): void {
  picked().value = id;
}

type Knack = Pick<Member, 'intBonus' | 'dissector'>;

/** Taps on INT and skill reach the character with the next roll, so that they do not each become an entry. */
export function knackOf({ id, intBonus, dissector }: Knack & Pick<Member, 'id'>): Draft<Knack> {
  return draft(`knack.${id}`, { intBonus, dissector }, (name) => lastChoice('phone', name));
}
