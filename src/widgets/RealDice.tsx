import type { VNode } from 'preact';
import { purposeLabel } from '../log/words/dice';
import { sheet } from '../state/navigation';
import { diceWanted, KEYPAD_SHEET } from '../state/real-dice';
import { Keypad } from '../ui/Keypad';
import { Sheet } from './Sheet';

export function RealDice(): VNode | null {
  if (!diceWanted.value) return null;
  const { request, turn, answer } = diceWanted.value;
  const { purpose, count, sides } = request;
  return (
    <Sheet handle={sheet(KEYPAD_SHEET)} title={`${purposeLabel(purpose)}: ${count}d${sides}`}>
      <Keypad
        key={`${turn}${purpose}${count}`}
        count={count}
        sides={sides}
        onDone={(faces) => answer({ faces })}
        onGiveUp={(faces) => answer({ faces, rest: 'app' })}
      />
    </Sheet>
  );
}
