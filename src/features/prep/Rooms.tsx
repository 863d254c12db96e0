import { Eye } from 'lucide';
import type { VNode } from 'preact';
import { byRoom, type Placed } from '../../actions/prep/prep';
import { revealRoom } from '../../actions/prep/rooms';
import { present } from '../../log/text';
import { roomName } from '../../log/things/rooms';
import type { Thing } from '../../log/things/things';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import { Button } from '../../ui/Button';
import { ThingCard } from './ThingCard';

interface RoomProps {
  room: Thing<'room'>;
  things: readonly Placed[];
  /** Its level's name, where that is not plain from the page. */
  within?: string;
}

function Room({ room, things, within }: RoomProps): VNode {
  const title = `room ${room.label || roomName(room)}`.trim();
  const isWhole = things.length > 1 && !within;
  const mayReveal = isWhole && things.some(({ hidden, partly, plan }) => (hidden || partly) && plan.kind !== 'note');
  const reveal = (): Promise<void> =>
    act(
      (journal) => revealRoom(journal, room.id),
      (entry) => offerUndo(`Revealed ${title}. Its notes stay yours.`, entry),
    );
  const heading = present([within, room.label && `Room ${room.label}`]).join(' · ');
  return (
    <section class="panel prep-room">
      {(heading || mayReveal) && (
        <div class="prep-room-head">
          {heading && <h3 class="label">{heading}</h3>}
          {mayReveal && (
            <Button look="quiet" icon={Eye} label={`Reveal ${title}`} onClick={reveal}>
              Reveal room
            </Button>
          )}
        </div>
      )}
      <div class="ruled">
        {things.map((thing) => (
          <ThingCard key={thing.id} thing={thing} />
        ))}
      </div>
    </section>
  );
}

/** `levels` names each room's level, for things picked from several. */
export function Rooms({ placed, levels }: { placed: readonly Placed[]; levels?: ReadonlyMap<string, string> }): VNode {
  return (
    <div class="prep-rooms">
      {byRoom(placed).map(([room, things]) => (
        <Room key={room.id} room={room} things={things} within={levels?.get(room.level)} />
      ))}
    </div>
  );
}
