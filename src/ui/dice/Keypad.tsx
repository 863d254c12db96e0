import { Delete } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../rules/arithmetic';
import type { Dice } from '../../rules/dice/dice';
import { Button } from '../Button';
import { Die } from './Die';
import './keypad.css';

const MOST_KEYS = 20;
const MOST_SLOTS = 15;

interface KeypadProps extends Dice {
  onDone: (faces: number[]) => void;
  /** Hands the dice not yet entered to the app. */
  onGiveUp: (faces: number[]) => void;
  /** Returns to the roll before this one, if there was one. */
  onBack?: () => void;
}

/** No more digits can follow. Percentile dice show a leading zero, so on a d100 "07" is all there is. */
function isComplete(digits: string, sides: number): boolean {
  return digits.startsWith('0') ? digits.length >= `${sides - 1}`.length : Number(digits) * 10 > sides;
}

/** All zeros are the top face, on the dice that show them. */
function canBeFace(digits: string, sides: number): boolean {
  if (Number(digits) > 0) return Number(digits) <= sides;
  return !isComplete(digits, sides) || sides === 10 ** digits.length;
}

/** Takes real dice one face at a time, and moves on by itself. A die with many sides is typed as digits. */
export function Keypad({ count, sides, onDone, onGiveUp, onBack }: KeypadProps): VNode {
  const [faces, setFaces] = useState<number[]>([]);
  const [typed, setTyped] = useState('');
  const byDigits = sides > MOST_KEYS;
  const isFull = faces.length >= count;

  function enter(face: number): void {
    if (isFull) return;
    setTyped('');
    setFaces([...faces, face]);
    if (faces.length + 1 === count) onDone([...faces, face]);
  }

  function press(key: number): void {
    const digits = `${typed}${key}`;
    if (byDigits && !isComplete(digits, sides)) setTyped(digits);
    else enter(Number(digits) || sides);
  }

  function stepBack(): void {
    if (typed) setTyped('');
    else if (faces.length > 0) setFaces(faces.slice(0, -1));
    else onBack?.();
  }

  const keys = byDigits ? [...range(1, 9), 0] : range(1, sides);
  const isPossible = (key: number): boolean => !byDigits || canBeFace(`${typed}${key}`, sides);
  const firstSlot = Math.floor(Math.min(faces.length, count - 1) / MOST_SLOTS) * MOST_SLOTS;

  return (
    <div class="stack">
      <div class="dice keypad-dice">
        {range(firstSlot, Math.min(count, firstSlot + MOST_SLOTS) - 1).map((index) => (
          <Die key={index} sides={sides} face={faces[index]} typed={index === faces.length ? typed : undefined} />
        ))}
      </div>
      <p class="muted" aria-live="polite">
        {count > 1 && `Die ${Math.min(count, faces.length + 1)} of ${count}.`}
        {sides === 10 && ' A 0 counts as 10.'}
        {sides === 100 && ' Tens first. 07 is 7, and 00 is 100.'}
        {sides <= 3 && ` No d${sides}? Divide a d6 by ${6 / sides} and round up.`}
      </p>
      <div class="keypad" data-rapid style={{ '--columns': keys.length > 9 ? 5 : keys.length % 3 === 0 ? 3 : 4 }}>
        {keys.map((key) => (
          <button
            key={key}
            type="button"
            class="button"
            aria-disabled={isFull || undefined}
            disabled={!isPossible(key)}
            onClick={() => press(key)}
          >
            {key}
          </button>
        ))}
      </div>
      <div class="row even">
        <Button rapid icon={Delete} disabled={!typed && faces.length === 0 && !onBack} onClick={stepBack}>
          Back
        </Button>
        {byDigits && (
          <Button rapid look="strong" disabled={!Number(typed)} onClick={() => enter(Number(typed))}>
            Enter
          </Button>
        )}
        <Button onClick={() => onGiveUp(faces)}>App does the rest</Button>
      </div>
    </div>
  );
}
