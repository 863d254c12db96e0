import { effect, signal } from '@preact/signals';
import type { DiceRequest, Roll } from '../../rules/dice/dice';
import { sheet } from '../navigation';

/** Faces from the keypad. "app" hands the rest of the action to the app's dice, and "back" redoes the last roll. */
type KeypadAnswer = { faces: number[]; rest?: 'app' } | 'back' | undefined;

type Tapped = Roll & Pick<DiceRequest, 'whose'>;

export const KEYPAD_SHEET = 'keypad';

export const diceWanted = signal<
  { request: DiceRequest; earlier: Tapped[]; answer: (given: KeypadAnswer) => void } | undefined
>(undefined);

/** Resolves to undefined if the keypad is closed. */
export function askForDice(request: DiceRequest, earlier: Tapped[]): Promise<KeypadAnswer> {
  sheet(KEYPAD_SHEET).open();
  return new Promise((answer) => {
    diceWanted.value = { request, earlier, answer };
  });
}

export function putKeypadAway(): void {
  diceWanted.value = undefined;
  sheet(KEYPAD_SHEET).close();
}

// A reload keeps the keypad's history entry, but not the action that was waiting on it.
putKeypadAway();

effect(() => {
  if (!sheet(KEYPAD_SHEET).isOpen) diceWanted.peek()?.answer(undefined);
});
