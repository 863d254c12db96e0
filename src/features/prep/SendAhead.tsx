import type { VNode } from 'preact';
import { editLevel } from '../../actions/prep/rooms';
import type { Thing } from '../../log/things/things';
import { seating } from '../../state/view';
import { act } from '../../state/writing/act';
import '../../widgets/numbers/numbers.css';
import { useOnce } from '../../ui/once';

function meaning(isOn: boolean): string {
  if (!seating().maySeal) {
    return 'In a game with sealed prep, your code carries this level’s carcasses and routes, and you reveal each by saying a number.';
  }
  return isOn
    ? 'Your next code carries its carcasses and routes under seal. Reveal then gives a number to say. A seal is not a lock.'
    : 'Sends its carcasses and routes to the players’ phones under seal, so that you reveal each by saying a number. A seal is not a lock.';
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
