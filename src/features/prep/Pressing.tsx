import type { VNode } from 'preact';
import { readPerches } from '../../actions/climbing/perches';
import { type BurningFuse, readFuses } from '../../actions/machines/rounds';
import { type Member, readParty } from '../../actions/party/party';
import { plural } from '../../log/text';
import type { Thing } from '../../log/things/things';
import { whereabouts } from '../../log/words/climbing';
import { namerFor } from '../../log/words/words';
import { pickMember } from '../../state/choices/character';
import { goPlay } from '../../state/choices/playing';
import { useQuery } from '../../state/reading/query';
import type { Reader } from '../../storage/reading/reader';
import { Item } from '../../ui/Item';
import { Panel, Tag } from '../../ui/Panel';

function readPressing(reader: Reader): Promise<[BurningFuse[], Thing<'perch'>[], Member[]]> {
  return Promise.all([readFuses(reader), readPerches(reader), readParty(reader)]);
}

/** What cannot be left: it heads the page, and takes no room while there is none. */
export function Pressing(): VNode | null {
  const [fuses = [], perches = [], party = []] = useQuery(readPressing) ?? [];
  if (fuses.length + perches.length === 0) return null;
  const nameOf = namerFor(party);
  return (
    <Panel title="Fuses and climbers">
      <ul>
        {fuses.map(({ id, name, machine, rounds, row }) => (
          <Item
            key={id}
            title={name}
            detail={`Rolls again in ${plural(rounds, 'round')} (row ${row})`}
            aside={<Tag tone="bad">Fuse</Tag>}
            onOpen={`machine/${machine}`}
          />
        ))}
        {perches.map(({ id, who, route, stance, footing }) => (
          <Item
            key={id}
            title={`${nameOf(who)} is ${whereabouts(stance, stance.position, footing)}`}
            detail={route.name}
            onOpen={() => {
              pickMember(who.id);
              goPlay({ kind: 'route', id: route.id });
            }}
          />
        ))}
      </ul>
    </Panel>
  );
}
