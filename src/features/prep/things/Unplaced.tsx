import { Pencil, Plus } from 'lucide';
import type { VNode } from 'preact';
import { readUnplaced } from '../../../actions/prep/prep';
import type { Prepared } from '../../../actions/prep/prepared';
import { LISTED, type Thing } from '../../../log/things/things';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { Button } from '../../../ui/Button';
import { usePaging } from '../../../ui/paging';
import { Details, statblockDetails } from './PlanDetails';
import { ThingCard } from './ThingCard';

const PAGE = 20;

export function LooseCards({ things }: { things: readonly Prepared[] }): VNode {
  return (
    <div class="prep-rooms">
      {things.map((thing) => (
        <div key={thing.id} class="panel prep-room">
          <ThingCard thing={thing} />
        </div>
      ))}
    </div>
  );
}

/** Carcasses, named routes and machines that were made on other screens. */
export function Unplaced(): VNode {
  const { limit, more } = usePaging(PAGE);
  const things = useQuery((reader) => readUnplaced(reader, limit), [limit]);
  return (
    <>
      <LooseCards things={things ?? []} />
      {more(things)}
      <Button icon={Plus} onClick={() => sheet('carcass').open()}>
        Prepare a carcass
      </Button>
    </>
  );
}

export function TypeCards({ types }: { types: readonly Thing<'carcassType'>[] }): VNode {
  return (
    <div class="prep-rooms">
      {types.map(({ id, name, statblock }) => (
        <div key={id} class="panel prep-room stack tight">
          <div class="prep-room-head">
            <h3>Every {name}</h3>
            <Button
              look="quiet"
              icon={Pencil}
              label={`Edit every ${name}`}
              onClick={() => sheet('carcass-type').open(id)}
            />
          </div>
          <Details details={statblockDetails(statblock)} />
        </div>
      ))}
    </div>
  );
}

export function Types(): VNode {
  const { limit, more } = usePaging(PAGE);
  const types = useQuery((reader) => reader.list('carcassType', LISTED, limit), [limit]);
  return (
    <>
      <p class="muted">
        Every carcass of a type has its statblock and major table, even one that a player names on the spot.
      </p>
      <TypeCards types={types ?? []} />
      {more(types)}
    </>
  );
}
