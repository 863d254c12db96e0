import { Dices } from 'lucide';
import type { VNode } from 'preact';
import { rollMentioned } from '../../actions/tables/tray';
import { byId, type Entry } from '../../log/entry';
import { rollWorking, setsOf, tableTotals } from '../../log/words/tray';
import { formatNotation } from '../../rules/dice/notation';
import { findNotations } from '../../rules/dice/notation-parser';
import { markRolled } from '../../state/choices/shown';
import { useQuery } from '../../state/reading/query';
import { act, buzz } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { DiceRow } from '../../ui/dice/Die';
import { SecretTag } from '../../ui/Panel';
import { Tumbling } from '../../widgets/Tumbling';

const MOST_ADDED_UP = 20;
const MOST_MENTIONS = 8;

function Faces({ entry, small }: { entry: Entry<'roll' | 'table-roll'>; small?: boolean }): VNode {
  return (
    <div class="row">
      {setsOf(entry.data).map(({ sides, faces, dropped }, set) => (
        <DiceRow key={set} small={small} sides={sides} faces={faces} spare={(_, index) => dropped.includes(index)} />
      ))}
    </div>
  );
}

/** The dice that a result such as "2d6 rats" mentions, and what they have rolled. */
function Mentioned({ result }: { result: Entry<'table-roll'> }): VNode | null {
  const mentions = new Map(findNotations(result.data.text).map((notation) => [formatNotation(notation), notation]));
  const followers = useQuery((reader) => reader.dependents(result), [result.id]);
  const rolled = followers?.flatMap(({ entry, void: undone }) => (entry.kind === 'roll' && !undone ? entry : []));
  if (mentions.size === 0) return null;
  return (
    <>
      <div class="row">
        {[...mentions].slice(0, MOST_MENTIONS).map(([written, notation]) => (
          <Button
            key={written}
            icon={Dices}
            onClick={() =>
              act(
                (journal) => rollMentioned(journal, result.id, notation),
                ({ id }) => {
                  markRolled(id);
                  buzz('roll');
                },
              )
            }
          >
            Roll {written}
          </Button>
        ))}
      </div>
      {rolled?.sort(byId).map((entry) => (
        <Tumbling key={entry.id} id={entry.id} class="row">
          <p class="subhead">
            {entry.data.notation}: {entry.data.total}
          </p>
          <Faces small entry={entry} />
        </Tumbling>
      ))}
    </>
  );
}

export function Rolled({ entry }: { entry: Entry<'roll' | 'table-roll'> }): VNode {
  const faces = entry.data.rolls.flatMap((set) => set.faces);
  return (
    <div class="stack tight">
      <Faces entry={entry} />
      {entry.kind === 'roll' ? (
        <>
          {faces.length <= MOST_ADDED_UP && <p class="muted">{rollWorking(entry.data)}</p>}
          <p class="headline large">{entry.data.total}</p>
        </>
      ) : (
        <>
          <p class="headline large">{tableTotals(entry.data)}</p>
          <p class="typed" dir="auto">
            {entry.data.text}
          </p>
          <Mentioned result={entry} />
        </>
      )}
      {entry.secrecy && <SecretTag />}
    </div>
  );
}
