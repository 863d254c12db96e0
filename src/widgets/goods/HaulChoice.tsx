import type { VNode } from 'preact';
import { type Member, readLoad, readParty } from '../../actions/party/party';
import { moveSalvage } from '../../actions/party/salvage';
import type { Entry } from '../../log/entry';
import { GROUND } from '../../log/folds/hauls';
import { capitalised } from '../../log/text';
import type { Thing } from '../../log/things/things';
import { roomFor } from '../../rules/carrying';
import { describeMinor } from '../../rules/dissection/minor-components';
import { activeMember } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import type { Reader } from '../../storage/reading/reader';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/forms/Stepper';
import { SalvageIcon } from '../extras';
import { Amount, takingSuggestions } from './Amount';

interface HaulChoiceProps {
  haul: Thing<'haul'>;
  /** Who takes it. If they have left the party, it is whoever was picked last. */
  who: string;
  onTaken?: (entry: Entry<'move'>) => void;
}

export interface Taker {
  member: Member;
  load: number;
}

export async function readTaker(reader: Reader, who: string): Promise<Taker> {
  const party = await readParty(reader);
  const member = party.find(({ id }) => id === who) ?? activeMember(party);
  return { member, load: await readLoad(reader, member) };
}

export function HaulChoice(props: HaulChoiceProps): VNode | null {
  const taker = useQuery((reader) => readTaker(reader, props.who), [props.who]);
  return taker ? <HaulOptions {...props} taker={taker} /> : null;
}

/** For a screen that reads the taker along with the haul, so that they are drawn together. */
export function HaulOptions({ haul, who, taker, onTaken }: HaulChoiceProps & { taker: Taker }): VNode {
  const { member, load } = taker;
  const left = haul.held[GROUND] ?? 0;
  if (haul.picked) {
    const carried = haul.held[member.id] ?? 0;
    return (
      <>
        <div class="verdict">
          <SalvageIcon name={haul.name} />
          <p>
            <strong>{capitalised(haul.name)}.</strong> {carried > 0 && `${carried} in ${member.name}’s pack. `}
            {left > 0 && `${left} left behind, and listed under Party.`}
          </p>
        </div>
        <p class="muted">{haul.description ?? describeMinor(haul.name)}</p>
      </>
    );
  }

  const room = roomFor(1, load, member.capacity);
  const taking = draft(`take.${haul.id}`, { slots: Math.min(room, left) });
  const { slots } = taking.value;
  const move = { haul: haul.id, from: GROUND, ...(slots > 0 ? { slots, to: member.id } : { slots: left, to: GROUND }) };
  const take = (option: string): Promise<void> =>
    act(
      (journal) => moveSalvage(journal, { ...move, option }),
      (entry) => {
        taking.clear();
        onTaken?.(entry);
      },
    );
  return (
    <>
      <div class="haul-options">
        {haul.options.map((option) => (
          <div key={option}>
            <Button look="strong" onClick={() => take(option)}>
              {slots > 0 ? 'Take' : 'Leave'} {option}
            </Button>
            <p class="muted illustrated">
              <SalvageIcon name={option} />
              <span>{describeMinor(option)}</span>
            </p>
          </div>
        ))}
      </div>
      <Amount most={left} suggestions={takingSuggestions(member, load)} {...taking.bind('slots')}>
        <Stepper label="slots to take" short="Take" most={left} {...taking.bind('slots')} />
        <Button look="quiet" onClick={() => taking.set({ slots: slots < left ? left : 0 })}>
          {slots < left ? 'All' : 'None'}
        </Button>
      </Amount>
      {member.id !== who && <p class="muted">Whoever cut it has left the party, so it goes to {member.name}.</p>}
      {room === 0 && <p class="muted">{member.name} has no room.</p>}
    </>
  );
}
