import type { VNode } from 'preact';
import type { Inventory } from '../../actions/party/inventory';
import { takeAll } from '../../actions/party/packs';
import { type Member, readParty } from '../../actions/party/party';
import { GROUND } from '../../log/folds/hauls';
import { capitalised, plural } from '../../log/text';
import type { Place } from '../../log/things/stacks';
import type { Thing } from '../../log/things/things';
import { definite } from '../../log/words/goods';
import { midSentence } from '../../rules/names';
import { activeMember } from '../../state/choices/character';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Item } from '../../ui/Item';
import { Panel, Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { CharacterPicker } from '../../widgets/characters/CharacterPicker';
import { announceEntry } from '../../widgets/entries/announce';
import { HaulChoice } from '../../widgets/goods/HaulChoice';
import { Sheet } from '../../widgets/Sheet';
import { Pile } from './Pile';

export const FIRST_PAGE = 6;

function PickSheet({ haul }: { haul: Thing<'haul'> }): VNode | null {
  const handle = sheet('pick');
  const party = useQuery(readParty);
  if (!party) return null;
  return (
    <Sheet handle={handle} title={`${plural(haul.held[GROUND] ?? 0, 'slot')} from ${midSentence(haul.source)}`}>
      <CharacterPicker party={party} label="Who takes it" />
      <HaulChoice
        haul={haul}
        who={activeMember(party).id}
        onTaken={(entry) => {
          handle.close();
          announceEntry(entry);
        }}
      />
    </Sheet>
  );
}

function Unpicked({ hauls }: { hauls: readonly Thing<'haul'>[] }): VNode {
  const { limit, more } = usePaging(FIRST_PAGE);
  const handle = sheet('pick');
  const shown = hauls.slice(0, limit);
  const open = hauls.find(({ id }) => id === handle.subject);
  return (
    <div class="stack tight">
      <h3 class="label">Not picked yet</h3>
      <ul>
        {shown.map(({ id, name, source, room, held }) => (
          <Item
            key={id}
            title={capitalised(name)}
            detail={`From ${midSentence(source)}${room ? `, in ${definite(room)}` : ''}`}
            aside={<Tag tone="gold">{plural(held[GROUND] ?? 0, 'slot')}</Tag>}
            onOpen={() => handle.open(id)}
          />
        ))}
      </ul>
      {hauls.length > limit && more(shown)}
      {open && <PickSheet haul={open} />}
    </div>
  );
}

function Heap({ holder, name, stacks, taker }: Place & { taker: Member }): VNode {
  const take = (): Promise<void> => act((journal) => takeAll(journal, holder, taker.id), announceEntry);
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3 class="label">{name || 'Along the way'}</h3>
        <Button label={`${taker.name} takes all${name && ` from ${definite(name)}`}`} onClick={take}>
          {taker.name} takes all
        </Button>
      </div>
      <Pile holder={holder} stacks={stacks} />
    </div>
  );
}

export function LeftBehind({ packs, places, unpicked, more }: Inventory & { more: VNode | false }): VNode {
  const party = packs.map(({ member }) => member) as [Member, ...Member[]];
  return (
    <Panel title="Left behind">
      {places.length + unpicked.length === 0 && (
        <p class="muted">Whatever is dropped, stashed or not taken waits here.</p>
      )}
      {unpicked.length > 0 && <Unpicked hauls={unpicked} />}
      {places.length > 0 && party.length > 1 && <CharacterPicker party={party} label="Who picks up" />}
      {places.map((place) => (
        <Heap key={place.holder} {...place} taker={activeMember(party)} />
      ))}
      {more}
    </Panel>
  );
}
