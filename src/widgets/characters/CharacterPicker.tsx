import { Pencil } from 'lucide';
import type { VNode } from 'preact';
import type { Named } from '../../log/schemas/fields';
import { activeMember, pickMember } from '../../state/choices/character';
import { sheet } from '../../state/navigation';
import { seating } from '../../state/view';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Chip';
import { NameSheet, NumbersAge } from '../on-demand';

function SoleCharacter({ member, label }: { member: Named; label: string }): VNode {
  const naming = sheet(`name.${label}`);
  return (
    <div class="row sole-character">
      <span class="label">{label}</span>
      <Button look="quiet" icon={Pencil} label={`Rename or switch from ${member.name}`} onClick={() => naming.open()}>
        {member.name}
      </Button>
      {naming.isOpen && <NameSheet handle={naming} member={member} />}
    </div>
  );
}

export function CharacterPicker({ party, label }: { party: readonly [Named, ...Named[]]; label: string }): VNode {
  const member = activeMember(party);
  const options = party.map(({ id, name }) => [id, name] as const);
  return (
    <>
      {party.length === 1 ? (
        <SoleCharacter member={member} label={label} />
      ) : (
        <Choice label={label} options={options} value={member.id} onChange={pickMember} />
      )}
      {seating().game && <NumbersAge id={member.id} name={member.name} />}
    </>
  );
}
