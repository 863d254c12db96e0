import { Delete, Hash } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openNumber, readNumberLengths } from '../../actions/numbers/opening';
import type { Sendable } from '../../actions/numbers/parcels';
import { routeLabel } from '../../log/folds/climbing';
import { carcassLabel } from '../../log/folds/dissection';
import { range } from '../../rules/arithmetic';
import { makeReady } from '../../state/choices/playing';
import { go, path, type SheetHandle, sheet } from '../../state/navigation';
import { notify } from '../../state/notices';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../Sheet';
import '../../ui/dice/keypad.css';
import './numbers.css';

/** Chooses the first of each kind, and stays on this screen if that has one. */
function readyToRoll(opened: readonly Sendable[]): void {
  const places: string[] = opened
    .toReversed()
    .map(({ kind, thing }) =>
      makeReady(kind === 'route' ? { kind, id: thing.id } : { kind, id: thing.id, name: thing.name, type: thing.type }),
    );
  const first = places.at(-1);
  if (first && !places.includes(path.value[0] || 'dissect')) go(first);
  scrollTo(0, 0);
  if (opened.length < 2) return;
  const names = opened.map(({ kind, thing }) => (kind === 'route' ? routeLabel(thing) : carcassLabel(thing)));
  notify({ text: `Opened: ${names.join(', ')}.` });
}

function NumberSheet({ handle, lengths }: { handle: SheetHandle; lengths: number[] }): VNode {
  const [{ typed, problem }, setEntered] = useState<{ typed: string; problem?: string }>({ typed: '' });
  const longest = Math.max(...lengths);

  function press(digit: number): void {
    const number = typed + digit;
    if (number.length > longest) return;
    setEntered({ typed: number });
    if (!lengths.includes(number.length)) return;
    void act(
      (journal) => openNumber(journal, number),
      (opened) => {
        if (opened?.length) {
          handle.close();
          readyToRoll(opened);
        } else if (opened) setEntered({ typed: '', problem: `The GM has removed what ${number} opened.` });
        else if (number.length === longest)
          setEntered({ typed: '', problem: `${number} opens nothing. Ask to hear it again, or for the GM’s code.` });
        else
          setEntered((now) =>
            now.typed === number ? { ...now, problem: `${number} opens nothing, unless there is another digit.` } : now,
          );
      },
    );
  }

  const key = (digit: number): VNode => (
    <button key={digit} type="button" class="button" onClick={() => press(digit)}>
      {digit}
    </button>
  );
  return (
    <Sheet handle={handle} title="Enter a number">
      <p class="digits" aria-live="polite">
        {range(0, longest - 1).map((place) => (
          <span key={place}>{typed[place]}</span>
        ))}
      </p>
      <p class={problem && !typed ? 'tone-bad toned' : 'muted'} role={problem ? 'alert' : undefined}>
        {problem ?? 'Tap in the number that the GM says.'}
      </p>
      <div class="keypad" data-rapid style={{ '--columns': 3 }}>
        {range(1, 9).map(key)}
        <span />
        {key(0)}
        <Button
          rapid
          icon={Delete}
          label="Back"
          disabled={!typed}
          onClick={() => setEntered({ typed: typed.slice(0, -1) })}
        />
      </div>
    </Sheet>
  );
}

/** Only on a phone that holds something sent ahead. */
export function EnterNumber(): VNode | null {
  const handle = sheet('number');
  const lengths = useQuery(readNumberLengths);
  if (!lengths?.length) return null;
  return (
    <>
      <button type="button" class="button chip dice-switch" onClick={() => handle.open()}>
        <Icon shape={Hash} />
        Enter a number
      </button>
      {handle.isOpen && <NumberSheet handle={handle} lengths={lengths} />}
    </>
  );
}
