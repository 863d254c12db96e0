import type { VNode } from 'preact';
import { improvise } from '../../actions/prep/improvise';
import { withThing } from '../../exchange/prep/corrections/layout-edits';
import { choiceInView } from '../../state/choices/drafts';
import { goPlay } from '../../state/choices/playing';
import { runTask } from '../../state/notices';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { roomInPlay } from './place';

/** A monster made up on the spot: one line, read as any notes are, and then ready to cut. */
export function Improvise(): VNode {
  const typed = choiceInView<string>('prep.monster');
  const line = typed.value?.trim();
  const reveal = (): Promise<void> =>
    runTask(async () => {
      const { readMonster } = await import('../../exchange/prep/read');
      const plan = readMonster(line ?? '');
      await act(
        (journal) =>
          improvise(journal, roomInPlay().value?.room, (layout, id, room) => withThing(layout, id, room, plan)),
        ({ id, entry }) => {
          typed.value = undefined;
          goPlay({ ...plan, id });
          offerUndo(`Revealed ${plan.name || plan.type}.`, entry);
        },
      );
    });
  return (
    <div class="prep-improvise">
      <Field
        bare
        label="A monster, on the spot"
        placeholder="On the spot: Rust mite HD 1, AC 12"
        value={typed.value ?? ''}
        onChange={(text) => {
          typed.value = text;
        }}
        onEnter={() => line && reveal()}
      />
      {line && (
        <Button look="strong" onClick={reveal}>
          Reveal and cut
        </Button>
      )}
    </div>
  );
}
