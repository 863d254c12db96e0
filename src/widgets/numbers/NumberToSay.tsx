import type { VNode } from 'preact';
import { readSaying } from '../../actions/numbers/saying';
import { useQuery } from '../../state/reading/query';
import './numbers.css';

const PROBLEMS = {
  unsent: 'No code has carried this ahead yet, so it has no number. Show a code instead.',
  changed: 'This has changed since it was sent ahead, so its number is out of date. Show a code instead.',
};

interface NumberToSayProps {
  ids: readonly string[];
  /** It heads things that each give their own number, or their own reason for having none. */
  isForRoom?: boolean;
}

/** For GM view: the number that opens a revealed thing, or a room's things, on the players' phones. */
export function NumberToSay({ ids, isForRoom }: NumberToSayProps): VNode | null {
  const saying = useQuery((reader) => readSaying(reader, ids), [ids.join()]);
  if (!saying) return null;
  if ('problem' in saying) return isForRoom ? null : <p class="muted saying">{PROBLEMS[saying.problem]}</p>;
  return (
    <p class="saying">
      <span class="label" aria-hidden="true">
        Number to say
      </span>{' '}
      {/* biome-ignore lint/a11y/useSemanticElements: an output would be a second status beside the roll's result */}
      <strong role="group" aria-label="Number to say" class="numeral">
        {saying.number}
      </strong>
      {isForRoom && <span class="muted">for the whole room</span>}
    </p>
  );
}
