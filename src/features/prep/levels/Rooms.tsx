import { ChevronRight, Eye, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { byRoom, type Placed } from '../../../actions/prep/prep';
import { planLabel, stateOf } from '../../../actions/prep/prepared';
import { revealRoom } from '../../../actions/prep/rooms';
import { present } from '../../../log/text';
import { roomName, spotsOf } from '../../../log/things/rooms';
import type { Thing } from '../../../log/things/things';
import { seating } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { offerUndo } from '../../../state/writing/undo';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Tag } from '../../../ui/Panel';
import { NumberToSay } from '../../../widgets/numbers/NumberToSay';
import { edit, playIn, useBookmark } from '../place';
import { ThingCard } from '../things/ThingCard';

interface RoomProps {
  room: Thing<'room'>;
  things: readonly Placed[];
  /** Its level's name, where that is not plain from the page. */
  within?: string;
  startsOpen: boolean;
}

function Room({ room, things, within, startsOpen }: RoomProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const [first, ...rest] = things;
  // A title with no words under it only names the room.
  const title =
    first?.id === spotsOf(room)[0]?.[0] && first?.plan.kind === 'note' && first.plan.note.length === 0 && first.hidden
      ? first
      : undefined;
  const cards = title ? rest : things;
  const called = `room ${room.label || roomName(room)}`.trim();
  const mayReveal =
    things.length > 1 &&
    !within &&
    things.some(({ hidden, partly, plan }) => (hidden || partly) && plan.kind !== 'note');
  const reveal = (): Promise<void> =>
    act(
      (journal) => revealRoom(journal, room.id),
      (entry) => {
        playIn(room);
        setOpen(true);
        offerUndo(`Revealed ${called}. Its notes stay yours.`, entry);
      },
    );
  const heading = present([within, room.label && `Room ${room.label}`, title?.plan.name]).join(' · ');
  const inPlay = cards.filter(({ plan }) => plan.kind !== 'note');
  const sendable = inPlay.filter(({ plan, hidden }) => plan.kind !== 'machine' && !hidden);
  const names = (
    <span>
      <span class="label">{heading}</span>{' '}
      {!isOpen && <span class="muted">{cards.map(({ plan }) => planLabel(plan)).join(', ')}</span>}
    </span>
  );
  useBookmark(room.id);
  return (
    <section id={room.id} class={`panel prep-room ${isOpen && cards.length > 0 ? '' : 'folded'}`}>
      {(heading || mayReveal || !isOpen) && (
        <div class="prep-room-head">
          {(heading || !isOpen) && (
            <h3>
              {cards.length > 0 ? (
                <button type="button" class="prep-room-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
                  <Icon shape={ChevronRight} size={18} />
                  {names}
                </button>
              ) : (
                names
              )}
            </h3>
          )}
          {!isOpen && inPlay.length > 0 && inPlay.every((thing) => stateOf(thing) === 'done') && (
            <Tag tone="good">Done</Tag>
          )}
          {mayReveal && (
            <Button look="quiet" icon={Eye} label={`Reveal ${called}`} onClick={reveal}>
              {isOpen && 'Reveal room'}
            </Button>
          )}
          {title && (isOpen || cards.length === 0) && (
            <Button look="quiet" icon={Pencil} label={`Edit ${planLabel(title.plan)}`} onClick={() => edit(title)} />
          )}
        </div>
      )}
      {isOpen && cards.length > 0 && (
        <div class="ruled">
          {sendable.length > 1 && seating().maySeal && <NumberToSay ids={sendable.map(({ id }) => id)} isForRoom />}
          {cards.map((thing) => (
            <ThingCard key={thing.id} thing={thing} />
          ))}
        </div>
      )}
    </section>
  );
}

interface RoomsProps {
  placed: readonly Placed[];
  /** Names each room's level, for things picked from several. */
  levels?: ReadonlyMap<string, string>;
  /** The id of the one room that starts open. */
  only?: string;
}

export function Rooms({ placed, levels, only }: RoomsProps): VNode {
  return (
    <div class="prep-rooms">
      {byRoom(placed).map(([room, things]) => (
        <Room
          key={room.id}
          room={room}
          things={things}
          within={levels?.get(room.level)}
          startsOpen={!only || only === room.id}
        />
      ))}
    </div>
  );
}
