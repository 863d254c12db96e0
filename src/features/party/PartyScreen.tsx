import { Pencil, UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { editCharacter, type Member, readLoad, readParty } from '../../actions/party';
import { GROUND } from '../../log/folds/party';
import { capitalised, plural, present, signed } from '../../log/text';
import { HEAVY_LOAD } from '../../rules/climb-chance';
import { act } from '../../state/act';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Item, Panel, Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { NumbersAge } from '../../widgets/NumbersAge';
import { Screen } from '../../widgets/Screen';
import { CharacterSheet } from './CharacterSheet';
import { HaulSheet } from './HaulSheet';
import './party.css';

const FIRST_PAGE = 8;
const MOST_PIPS = 60;

function Pile({ holder, whenEmpty }: { holder: string; whenEmpty: string }): VNode {
  const { limit, more } = usePaging(FIRST_PAGE);
  const hauls = useQuery((reader) => reader.shelf('haul', holder, limit), [holder, limit]);
  if (hauls?.length === 0) return <p class="muted">{whenEmpty}</p>;
  return (
    <>
      <ul>
        {hauls?.map(({ id, name, major, source, held }) => (
          <Item
            key={id}
            title={capitalised(name)}
            detail={major ? `Major component, ${major}` : `From ${source}`}
            aside={<Tag tone={major ? 'rose' : 'gold'}>{plural(held[holder] ?? 0, 'slot')}</Tag>}
            onOpen={() => sheet('haul').open(`${id} ${holder}`)}
          />
        ))}
      </ul>
      {more(hauls)}
    </>
  );
}

function Load({ member }: { member: Member }): VNode {
  const { gear, capacity } = member;
  const load = useQuery((reader) => readLoad(reader, member), [member]) ?? gear;
  const pips = Math.min(MOST_PIPS, Math.max(load, capacity ?? HEAVY_LOAD));
  return (
    <div class="stack tight">
      <div class="row">
        <strong>
          {capacity === null ? `${plural(load, 'slot')} filled` : `${load} of ${plural(capacity, 'slot')} filled`}
        </strong>
        {gear > 0 && <span class="muted">{gear} by other gear</span>}
        {capacity !== null && load > capacity && <Tag tone="bad">Over capacity</Tag>}
        {load >= HEAVY_LOAD && <Tag tone="cyan">−1 to climb</Tag>}
      </div>
      <div class="slots" aria-hidden="true">
        {Array.from({ length: pips }, (_, index) => (
          <span key={index} class={index < gear ? 'gear' : index < load ? 'salvage' : undefined} />
        ))}
      </div>
    </div>
  );
}

function MemberPanel({ member }: { member: Member }): VNode {
  const { id, name, str, dex, intBonus, climbSkill, crawlSkill, injuries } = member;
  const skills = present([
    member.dissector && 'dissection',
    member.operator && 'machinery',
    { none: '', related: 'some climbing', exact: 'Climbing' }[climbSkill],
    { none: '', related: 'some crawling', exact: 'Going Through Tunnels' }[crawlSkill],
  ]);
  return (
    <Panel
      title={name}
      aside={<Button look="quiet" icon={Pencil} label={`Edit ${name}`} onClick={() => sheet('character').open(id)} />}
    >
      <p class="muted">
        STR {str} · DEX {dex} · INT {signed(intBonus)}
        {skills.length > 0 && ` · Skills: ${skills.join(', ')}`}
      </p>
      {member.crushedHand && (
        <div class="row spread">
          <Tag tone="bad">Crushed hand</Tag>
          <Button onClick={() => act((journal) => editCharacter(journal, id, { crushedHand: false }))}>Healed</Button>
        </div>
      )}
      {injuries && <p class="tone-bad toned typed">Injuries: {injuries}</p>}
      <NumbersAge id={id} name={name} />
      <Load member={member} />
      <Pile holder={id} whenEmpty="No salvage yet. Dissect something, and take the haul." />
    </Panel>
  );
}

export function PartyScreen(): VNode {
  const party = useQuery(readParty);
  const editor = sheet('character');
  const add = (
    <Button icon={UserPlus} onClick={() => editor.open()}>
      Add character
    </Button>
  );
  return (
    <Screen title="Party" tools={add}>
      {party && (
        <div class="columns">
          {party.map((member) => (
            <MemberPanel key={member.id} member={member} />
          ))}
          <Panel title="Left behind">
            <Pile holder={GROUND} whenEmpty="Salvage that is dropped or not taken waits here." />
          </Panel>
        </div>
      )}
      {party && editor.isOpen && (
        <CharacterSheet member={party.find(({ id }) => id === editor.subject)} alone={party.length === 1} />
      )}
      {party && sheet('haul').isOpen && <HaulSheet party={party} />}
    </Screen>
  );
}
