import { Ellipsis } from 'lucide';
import type { VNode } from 'preact';
import { readTypes } from '../../../actions/prep/held';
import { countPlaces, readPlaced, readRooms } from '../../../actions/prep/prep';
import { stateOf } from '../../../actions/prep/prepared';
import { editLevel } from '../../../actions/prep/rooms';
import { layoutOf } from '../../../actions/prep/store';
import type { Thing } from '../../../log/things/things';
import { levelName } from '../../../log/words/prep';
import { choiceInView } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { act } from '../../../state/writing/act';
import { offerUndo } from '../../../state/writing/undo';
import type { Reader } from '../../../storage/reading/reader';
import { Button } from '../../../ui/Button';
import { Tag } from '../../../ui/Panel';
import { unfolded, useBookmark } from '../place';
import { Correcting, WordsSheet } from '../things/Correcting';
import { correctLevel } from './correct-level';
import { Fold } from './Fold';
import { Rooms } from './Rooms';
import { SendAhead } from './SendAhead';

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

/** Its first `least` things, and more if the room in play lies further on. */
async function readLevelPage(reader: Reader, level: Thing<'level'>, least: number, roomInPlay?: string) {
  const rooms = await readRooms(reader, level.id);
  const limit = Math.max(least, countPlaces(rooms.slice(0, rooms.findIndex(({ id }) => id === roomInPlay) + 2)));
  const [placed, types] = await Promise.all([readPlaced(reader, rooms, limit), readTypes(reader)]);
  return { placed, goesOn: countPlaces(rooms) > limit, layout: layoutOf({ level, rooms, placed }, types) };
}

function LevelRooms({ level, roomInPlay }: Omit<LevelProps, 'startsOpen'>): VNode | null {
  // Kept for the tab, so that coming back from a cut finds the same rooms on show.
  const shown = choiceInView<number>(`prep.shown.${level.id}`);
  const limit = shown.value ?? PAGE;
  const found = useQuery((reader) => readLevelPage(reader, level, limit, roomInPlay), [limit]);
  // Until then, the levels above have no rooms either.
  useBookmark(level.id, !!found);
  if (!found) return null;
  const { placed, goesOn, layout } = found;
  const isPlayed = placed.every((thing) => thing.plan.kind === 'note' || stateOf(thing) !== 'hidden');
  function showMore(): void {
    shown.value = Math.max(limit, placed.length) + PAGE * 2;
  }
  return (
    <Correcting.Provider value={{ layout, correct: (correction) => correctLevel(level.id, correction) }}>
      <Rooms placed={placed} only={placed.find(({ room }) => room.id === roomInPlay)?.room.id} />
      <WordsSheet />
      {placed.length === 0 && !goesOn && <p class="muted">Nothing here. Paste notes under this level’s heading.</p>}
      {goesOn && <Button onClick={showMore}>Show more</Button>}
      {!goesOn && !level.finished && isPlayed && placed.some((thing) => stateOf(thing) !== 'hidden') && (
        <Button onClick={() => setFinished(level, true)}>Finish this level</Button>
      )}
    </Correcting.Provider>
  );
}

interface LevelProps {
  level: Thing<'level'>;
  startsOpen: boolean;
  roomInPlay?: string;
}

export function Level({ level, startsOpen, roomInPlay }: LevelProps): VNode {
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
      {!level.finished && <SendAhead level={level} />}
      <LevelRooms level={level} roomInPlay={roomInPlay} />
    </Fold>
  );
}
