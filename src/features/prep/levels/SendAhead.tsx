import type { VNode } from 'preact';
import { editLevel } from '../../../actions/prep/rooms';
import type { Thing } from '../../../log/things/things';
import { seating } from '../../../state/view';
import { act } from '../../../state/writing/act';
import '../../../widgets/numbers/numbers.css';
import { useOnce } from '../../../ui/once';

function meaning(isOn: boolean): string {
  if (!seating().maySeal) return 'Reveal by saying a number. It needs a game with sealed prep.';
  return isOn
    ? 'Its carcasses and routes go in your codes, sealed.'
    : 'Sends its carcasses and routes sealed, not locked, to reveal by saying a number.';
}

export function SendAhead({ level }: { level: Thing<'level'> }): VNode {
  const once = useOnce();
  const isOn = !!level.sendAhead;
  const toggle = (): Promise<void> => act((journal) => editLevel(journal, level.id, { sendAhead: !isOn }));
  return (
    <div class="send-ahead">
      <button
        type="button"
        role="switch"
        class="button chip toggle"
        aria-checked={isOn}
        onClick={() => once.run(toggle)}
      >
        Send ahead
      </button>
      <p class="muted">{meaning(isOn)}</p>
    </div>
  );
}
