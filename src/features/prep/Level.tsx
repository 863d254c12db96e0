import { Ellipsis } from 'lucide';
import type { VNode } from 'preact';
import { countPlaces, type Placed, readPlaced, readRooms } from '../../actions/prep/prep';
import { stateOf } from '../../actions/prep/prepared';
import { editLevel } from '../../actions/prep/rooms';
import type { Thing } from '../../log/things/things';
import { levelName } from '../../log/words/prep';
import { choiceInView } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import type { Reader } from '../../storage/reading/reader';
import { Button } from '../../ui/Button';
import { Tag } from '../../ui/Panel';
import { Fold } from './Fold';
import { unfolded, useBookmark } from './place';
import { Rooms } from './Rooms';

const PAGE = 40;

export function setFinished(level: Thing<'level'>, finished: boolean): Promise<void> {
  return act(
    (journal) => editLevel(journal, level.id, { finished }),
    (entry) => {
      unfolded(level.id).value = undefined;
      if (finished) offerUndo(`${levelName(level)} is finished.`, entry);
    },
  );
}

async function readLevelPage(
  reader: Reader,
  id: string,
  limit: number,
): Promise<{ placed: Placed[]; goesOn: boolean }> {
  const rooms = await readRooms(reader, id, limit);
  return { placed: await readPlaced(reader, rooms, limit), goesOn: countPlaces(rooms) > limit };
}

function LevelRooms({ level }: { level: Thing<'level'> }): VNode | null {
  // Kept for the tab, so that coming back from a cut finds the same rooms on show.
  const shown = choiceInView<number>(`prep.shown.${level.id}`);
  const limit = shown.value ?? PAGE;
  const found = useQuery((reader) => readLevelPage(reader, level.id, limit), [limit]);
  // Until then, the levels above have no rooms either.
  useBookmark(level.id, !!found);
  if (!found) return null;
  const { placed, goesOn } = found;
  const isPlayed = placed.every((thing) => thing.plan.kind === 'note' || stateOf(thing) !== 'hidden');
  function showMore(): void {
    shown.value = limit + PAGE * 2;
  }
  return (
    <>
      <Rooms placed={placed} />
      {placed.length === 0 && !goesOn && <p class="muted">Nothing here. Paste notes under this level’s heading.</p>}
      {goesOn && <Button onClick={showMore}>Show more</Button>}
      {!goesOn && !level.finished && isPlayed && placed.some((thing) => stateOf(thing) !== 'hidden') && (
        <Button onClick={() => setFinished(level, true)}>Finish this level</Button>
      )}
    </>
  );
}

interface LevelProps {
  level: Thing<'level'>;
  startsOpen: boolean;
}

export function Level({ level, startsOpen }: LevelProps): VNode {
  const name = levelName(level);
  const tools = (
    <>
      {level.finished && <Tag tone="good">Finished</Tag>}
      <Button
        look="quiet"
        icon={Ellipsis}
        label={`Copy, save or finish ${name}`}
        onClick={() => sheet('level').open(level.id)}
      />
    </>
  );
  return (
    <Fold id={level.id} title={name} startsOpen={startsOpen} tools={tools}>
      <LevelRooms level={level} />
    </Fold>
  );
}
