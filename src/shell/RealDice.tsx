import type { VNode } from 'preact';
import { purposeLabel } from '../log/words/dice';
import { sheet } from '../state/navigation';
import { diceWanted, KEYPAD_SHEET } from '../state/writing/real-dice';
import { Keypad } from '../ui/dice/Keypad';
import { Rolls } from '../widgets/Rolls';
import { Sheet } from '../widgets/Sheet';

export function RealDice(): VNode | null {
  if (!diceWanted.value) return null;
  const { request, earlier, answer } = diceWanted.value;
  const { purpose, count, sides, keep, whose } = request;
  const wanted = `${purposeLabel(purpose)}: ${keep ? `the ${keep} of ` : ''}${count}d${sides}`;
  return (
    <Sheet handle={sheet(KEYPAD_SHEET)} title={whose ? `${whose}’s ${wanted.toLowerCase()}` : wanted}>
      <Rolls rolls={earlier.filter((roll) => roll.whose === whose)} />
      <Keypad
        onBack={earlier.length > 0 ? () => answer('back') : undefined}
        key={`${earlier.length}${purpose}${count}`}
        count={keep ? 1 : count}
        sides={sides}
        onDone={(faces) => answer({ faces })}
        onGiveUp={(faces) => answer({ faces, rest: 'app' })}
      />
    </Sheet>
  );
}
