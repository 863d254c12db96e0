import type { VNode } from 'preact';
import { addCharacter, isMadeUp, type Member } from '../../../actions/party/party';
import { BLANK_CHARACTER } from '../../../log/folds/party';
import { pickMember } from '../../../state/choices/character';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { syncStatus } from '../../../state/reading/start-cache';
import { campaignId } from '../../../state/store';
import { seating } from '../../../state/view';
import { Field } from '../../../ui/forms/Field';
import { FormSheet } from '../../../widgets/FormSheet';

/** In a game, someone whom the app made up and no phone plays. */
export function isStranger(member: Member): boolean {
  const { game, seat } = seating();
  return !!game && isMadeUp(member, campaignId.value) && seat !== member.id && !syncStatus.value.heard?.[member.id];
}

export function OperatorSheet(): VNode {
  const form = draft('operator', { name: '' });
  const name = form.value.name.trim();
  return (
    <FormSheet
      handle={sheet('operator')}
      title="Who operates it?"
      form={form}
      saveLabel="Add to the party"
      invalid={!name}
      save={(journal) => addCharacter(journal, { ...BLANK_CHARACTER, name })}
      onSaved={pickMember}
    >
      <Field isName label="Name" {...form.bind('name')} />
      <p class="muted">If their player has joined the game, sync with that phone instead, and then pick them.</p>
    </FormSheet>
  );
}
