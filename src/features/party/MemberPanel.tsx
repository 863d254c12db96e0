import { Pencil, Plus } from 'lucide';
import type { VNode } from 'preact';
import type { Wound } from '../../actions/party/harm';
import type { Pack } from '../../actions/party/inventory';
import { editCharacter } from '../../actions/party/party';
import { plural, present, signed } from '../../log/text';
import { HEAVY_LOAD } from '../../rules/carrying';
import { sheet } from '../../state/navigation';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Panel, Tag } from '../../ui/Panel';
import { NumbersAge } from '../../widgets/characters/NumbersAge';
import { announceEntry } from '../../widgets/entries/announce';
import { Pile } from './Pile';
import { Wounds } from './Wounds';

const MOST_PIPS = 60;

function Load({ member: { gear, capacity }, load }: Omit<Pack, 'stacks'>): VNode {
  const pips = Math.min(MOST_PIPS, Math.max(load, capacity ?? HEAVY_LOAD));
  return (
    <div class="stack tight">
      <div class="row">
        <strong>
          {capacity === null ? `${plural(load, 'slot')} filled` : `${load} of ${plural(capacity, 'slot')} filled`}
        </strong>
        {capacity !== null && load > capacity && <Tag tone="bad">Over capacity</Tag>}
        {load >= HEAVY_LOAD && <Tag tone="cyan">−1 to climb</Tag>}
      </div>
      <div class="row">
        <div class="slots" aria-hidden="true">
          {Array.from({ length: pips }, (_, index) => (
            <span key={index} class={index < gear ? 'gear' : index < load ? 'salvage' : undefined} />
          ))}
        </div>
        {gear > 0 && <span class="muted">Other gear: {gear}</span>}
      </div>
    </div>
  );
}

export function MemberPanel({ member, load, stacks, wounds }: Pack & { wounds: Wound[] }): VNode {
  const { id, name, str, dex, intBonus, climbSkill, crawlSkill, injuries } = member;
  const skills = present([
    member.dissector && 'dissection',
    member.operator && 'machinery',
    { none: '', related: 'some climbing', exact: 'Climbing' }[climbSkill],
    { none: '', related: 'some crawling', exact: 'Going Through Tunnels' }[crawlSkill],
  ]);
  const heal = (): Promise<void> => act((journal) => editCharacter(journal, id, { crushedHand: false }), announceEntry);
  const tools = (
    <>
      <Button
        look="quiet"
        icon={Plus}
        label={`Add an item to ${name}’s pack`}
        onClick={() => sheet('new-item').open(id)}
      >
        Item
      </Button>
      <Button look="quiet" icon={Pencil} label={`Edit ${name}`} onClick={() => sheet('character').open(id)} />
    </>
  );
  return (
    <Panel title={name} aside={tools}>
      <p class="muted">
        STR {str} · DEX {dex} · INT {signed(intBonus)}
        {skills.length > 0 && ` · Skills: ${skills.join(', ')}`}
      </p>
      {member.crushedHand && (
        <div class="row spread">
          <Tag tone="bad">Crushed hand</Tag>
          <Button onClick={heal}>Mark as healed</Button>
        </div>
      )}
      {injuries && <p class="tone-bad toned typed">Injuries: {injuries}</p>}
      <NumbersAge id={id} name={name} />
      <Wounds wounds={wounds} />
      <Load member={member} load={load} />
      {stacks.length > 0 ? (
        <Pile holder={id} stacks={stacks} />
      ) : (
        <p class="muted">No salvage yet. Dissect something, and take the haul.</p>
      )}
    </Panel>
  );
}
