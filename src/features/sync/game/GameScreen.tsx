import type { VNode } from 'preact';
import { nameSeat, setSealing, takeSeat } from '../../../actions/game/game';
import { GM_SEAT } from '../../../log/seats';
import { draft } from '../../../state/choices/drafts';
import { go, sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { campaign } from '../../../state/store';
import { seating } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { Button } from '../../../ui/Button';
import { Facts, Panel } from '../../../ui/Panel';
import { FormSheet } from '../../../widgets/FormSheet';
import { Screen } from '../../../widgets/Screen';
import { NO_SEAT, SealingQuestion, SeatPicker, seatIn } from './SeatPicker';
import { StartForm } from './StartForm';

function SeatSheet(): VNode {
  const form = draft('seat', NO_SEAT);
  const party = useQuery(async (reader) => (await reader.list('character')).reverse()) ?? [];
  const wanted = seatIn(form.value, party);
  return (
    <FormSheet
      handle={sheet('seat')}
      title="Change seat"
      form={form}
      saveLabel="Take this seat"
      invalid={typeof wanted === 'string'}
      save={async (journal) => typeof wanted !== 'string' && takeSeat(journal, wanted)}
    >
      <p class="muted">The log announces the change. To roll for someone else, just tap their name there instead.</p>
      <SeatPicker form={form} groups={[['In the party', party]]} />
    </FormSheet>
  );
}

export function GameScreen(): VNode {
  const { game, seat = '', hasGm, maySeal = false } = seating();
  const holder = useQuery((reader) => nameSeat(reader, seat), [seat]);
  const changing = sheet('seat');
  if (!game) return <StartForm />;
  const isGmSeat = seat === GM_SEAT;
  return (
    <Screen title={campaign.value.name} back="more">
      <div class="columns">
        <Panel title="This phone">
          <Facts
            facts={[
              ['Seat', isGmSeat ? 'The GM’s' : holder && `${holder.name}’s`],
              ['The GM', hasGm ? 'Has a phone in the game' : 'Keeps to paper'],
            ]}
          />
          <p class="muted">
            {hasGm
              ? 'The GM’s seat runs machines, sets rules and tables, and can undo anything. A player undoes their own entries.'
              : 'With no GM’s phone, every phone may do what the GM may.'}{' '}
            Seats are a courtesy, not a lock.
          </p>
          <Button onClick={() => changing.open()}>Change seat</Button>
        </Panel>
        {isGmSeat && (
          <Panel title="Your secrets">
            <SealingQuestion value={maySeal} onChange={(allowed) => act((journal) => setSealing(journal, allowed))} />
          </Panel>
        )}
      </div>
      <div class="row even">
        <Button onClick={() => go('sync/invite')}>Invite</Button>
        <Button onClick={() => go('sync/join')}>Join another game</Button>
      </div>
      {changing.isOpen && <SeatSheet />}
    </Screen>
  );
}
