import { ClipboardPaste } from 'lucide';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readLevels } from '../../actions/prep/prep';
import type { Thing } from '../../log/things/things';
import { go, sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import type { Reader } from '../../storage/reading/reader';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { Panel } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { CarcassSheets } from '../../widgets/carcasses/CarcassSheets';
import { OpenedUnasked } from '../../widgets/numbers/OpenedUnasked';
import { Screen } from '../../widgets/Screen';
import { WaitingList } from '../../widgets/waiting/WaitingList';
import { Found } from './Found';
import { GmOnly } from './GmOnly';
import { Improvise } from './Improvise';
import { Fold } from './levels/Fold';
import { Level } from './levels/Level';
import { LevelSheet } from './levels/LevelSheet';
import { Pressing } from './Pressing';
import { comeBackToRoomInPlay, prepSearch, roomInPlay, unfolded } from './place';
import { ThingSheet } from './things/ThingSheet';
import { Types, Unplaced } from './things/Unplaced';
import './prep.css';

const PAGE = 30;
const OPEN_AT_FIRST = 3;

async function readUnfinishedFirst(reader: Reader): Promise<Thing<'level'>[]> {
  return (await readLevels(reader)).sort((one, other) => Number(one.finished) - Number(other.finished));
}

function Levels(): VNode {
  const levels = useQuery(readUnfinishedFirst);
  const { limit, more } = usePaging(PAGE);
  // Only as the page opens, so that no room folds away under the GM's thumb.
  const here = useMemo(() => {
    comeBackToRoomInPlay();
    return roomInPlay().peek();
  }, []);
  const inPlay = levels?.find(({ id, finished }) => id === here?.level && !finished);
  const search = prepSearch();
  const typed = search.value ?? '';
  const edited = levels?.find(({ id }) => id === sheet('level').subject);
  function type(text: string): void {
    search.value = text;
  }
  return (
    <>
      {levels?.length === 0 && (
        <Panel title="Start from what you have written">
          <p>
            Paste your dungeon as you keep it. Headings become levels, numbered lines rooms, and statblocks, shafts and
            machines arrive ready to play. It all stays hidden until you reveal it.
          </p>
        </Panel>
      )}
      <Field bare type="search" label="Search prep" placeholder="Search all your prep" value={typed} onChange={type} />
      {typed.trim() && <Found typed={typed} />}
      {levels && !typed.trim() && (
        <>
          {levels
            .filter((level, index) => index < limit || level === inPlay || unfolded(level.id).value)
            .map((level, index) => (
              <Level
                key={level.id}
                level={level}
                startsOpen={inPlay ? level === inPlay : !level.finished && index < OPEN_AT_FIRST}
                roomInPlay={level === inPlay ? here?.room : undefined}
              />
            ))}
          {levels.length > limit && more(levels.slice(0, limit))}
          <Fold id="unplaced" title="Outside any level" startsOpen={levels.length === 0}>
            <Unplaced />
          </Fold>
          <Fold id="types" title="Types">
            <Types />
          </Fold>
        </>
      )}
      {edited && <LevelSheet level={edited} />}
      {levels && sheet('prepared').isOpen && <ThingSheet levels={levels} />}
    </>
  );
}

export function PrepScreen(): VNode {
  if (!isGm()) return <GmOnly />;
  const paste = (
    <Button look="strong" icon={ClipboardPaste} onClick={() => go('paste')}>
      Paste notes
    </Button>
  );
  return (
    <Screen title="Prep" tools={paste}>
      <OpenedUnasked />
      <WaitingList />
      <Pressing />
      <Improvise />
      <Levels />
      <CarcassSheets />
    </Screen>
  );
}
