import type { VNode } from 'preact';
import { type Placed, readLevels, readPlaced, readRooms, readUnplaced } from '../../actions/prep/prep';
import { type Prepared, planLabel } from '../../actions/prep/prepared';
import { plainText, plural, searchWords } from '../../log/text';
import { roomName } from '../../log/things/rooms';
import { levelName } from '../../log/words/prep';
import { useQuery } from '../../state/reading/query';
import type { Reader } from '../../storage/reading/reader';
import { usePaging } from '../../ui/paging';
import { Rooms } from './levels/Rooms';
import { detailsOf, KIND_LOOKS, statblockDetails, summaryOf } from './things/PlanDetails';
import { LooseCards, TypeCards } from './things/Unplaced';

const PAGE = 30;

function textOf({ plan, statblock }: Prepared): string {
  const { name } = KIND_LOOKS[plan.kind];
  return [name, planLabel(plan), summaryOf(plan), ...detailsOf(plan, statblock).flat(), ...plan.note].join('\n');
}

/** All the prep, finished levels too, each thing with the words that find it. */
async function readIndex(reader: Reader) {
  const levels = new Map((await readLevels(reader)).map((level) => [level.id, levelName(level)]));
  const rooms = (await Promise.all([...levels.keys()].map((id) => readRooms(reader, id)))).flat();
  const [placed, unplaced, types] = await Promise.all([
    readPlaced(reader, rooms),
    readUnplaced(reader),
    reader.list('carcassType'),
  ]);
  const places = new Map(
    rooms.map((room) => [room, `${levels.get(room.level)}\nroom ${room.label}\n${roomName(room)}`]),
  );
  const indexed = <Item,>(items: Item[], text: (item: Item) => string): [Item, string][] =>
    items.map((item) => [item, plainText(text(item))]);
  return {
    levels,
    placed: indexed<Placed>(placed, (thing) => `${places.get(thing.room)}\n${textOf(thing)}`),
    unplaced: indexed(unplaced, textOf),
    types: indexed(types, ({ name, statblock }) => [name, ...statblockDetails(statblock).flat()].join('\n')),
  };
}

export function Found({ typed }: { typed: string }): VNode {
  const { limit, more } = usePaging(PAGE);
  const index = useQuery(readIndex);
  if (!index) return <progress aria-label="Searching" />;
  const words = searchWords(typed);
  const matching = <Item,>(items: [Item, string][]): Item[] =>
    items.flatMap(([item, text]) => (words.every((word) => text.includes(word)) ? [item] : []));
  const [placed, unplaced, types] = [matching(index.placed), matching(index.unplaced), matching(index.types)];
  const count = placed.length + unplaced.length + types.length;
  return (
    <>
      <p class="muted" aria-live="polite">
        {count > 0 ? plural(count, 'match', 'matches') : 'Nothing in your prep has all those words.'}
      </p>
      <Rooms placed={placed.slice(0, limit)} levels={index.levels} />
      <LooseCards things={unplaced.slice(0, limit)} />
      <TypeCards types={types.slice(0, limit)} />
      {more([placed, unplaced, types].find((list) => list.length > limit)?.slice(0, limit))}
    </>
  );
}
