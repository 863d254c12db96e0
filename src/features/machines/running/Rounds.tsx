import { FastForward, StepForward } from 'lucide';
import type { VNode } from 'preact';
import {
  type BurningFuse,
  cancelFuse,
  nextRound,
  readFuses,
  readRound,
  skipToFuse,
} from '../../../actions/machines/rounds';
import { OPERABLE } from '../../../log/folds/machines';
import { plural } from '../../../log/text';
import { GROANING_ROW } from '../../../rules/machines/catastrophe';
import { type Place, showResult } from '../../../state/choices/shown';
import { useQuery } from '../../../state/reading/query';
import { secretDiceBy } from '../../../state/view';
import { act, buzz } from '../../../state/writing/act';
import { offerUndo } from '../../../state/writing/undo';
import type { Reader } from '../../../storage/reading/reader';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Panel';

function readRounds(reader: Reader): Promise<[number, BurningFuse[], unknown[]]> {
  return Promise.all([readRound(reader), readFuses(reader), reader.list('machine', OPERABLE, 1)]);
}

/** Shown with the first machine that can be seen, and never for a fuse, since appearing would give that away. */
export function Rounds({ place }: { place: Place }): VNode | null {
  const [round, fuses = [], machines = []] = useQuery(readRounds) ?? [];
  if (machines.length === 0) return null;
  const advance = (step: typeof nextRound): Promise<void> =>
    act(
      (journal) => step(journal, secretDiceBy()),
      ({ entry, eventful }) => {
        if (eventful) showResult(place, entry.id);
        buzz(eventful ? 'harm' : 'roll');
      },
    );
  return (
    <>
      <div class="row spread rounds">
        <p class="subhead" aria-live="polite">
          Round {round}
        </p>
        <Button icon={StepForward} onClick={() => advance(nextRound)}>
          Next round
        </Button>
      </div>
      {fuses.length > 0 && (
        <Panel title="Fuses" secret>
          {fuses.map((fuse) => (
            <div key={fuse.id} class="row">
              <p class="grow">
                <strong>{fuse.name}</strong> {fuse.row === GROANING_ROW ? 'is groaning' : 'seems fine'}, and its
                catastrophe rolls again in {plural(fuse.rounds, 'round')}
                {fuse.row === GROANING_ROW ? ' (row 7)' : ', with advantage (row 8)'}.
              </p>
              <Button
                onClick={() =>
                  act(
                    (journal) => cancelFuse(journal, fuse),
                    (entry) => offerUndo('Fuse put out.', entry),
                  )
                }
              >
                Put out
              </Button>
            </div>
          ))}
          <Button icon={FastForward} onClick={() => advance(skipToFuse)}>
            Skip to the next fuse
          </Button>
        </Panel>
      )}
    </>
  );
}
