import type { VNode } from 'preact';
import type { Member } from '../actions/party';
import { activeMember, pickMember } from '../state/character';
import { Choice } from '../ui/Chip';
import { NumbersAge } from './NumbersAge';

export function CharacterPicker({ party, label }: { party: readonly [Member, ...Member[]]; label: string }): VNode {
  if (party.length === 1) {
    return (
      <>
        {' '}
        <p class="sole-character">
          <span class="label">{label}</span> <span class="subhead">{party[0].name}</span>
        </p>
        <NumbersAge id={party[0].id} name={party[0].name} />
      </>
    );
  }
  const options = party.map(({ id, name }) => [id, name] as const);
  const { id, name } = activeMember(party);
  return (
    <>
      <Choice label={label} options={options} value={id} onChange={pickMember} />
      <NumbersAge id={id} name={name} />
    </>
  );
}
