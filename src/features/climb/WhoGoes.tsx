import { User, Users } from 'lucide';
import type { VNode } from 'preact';
import type { Member } from '../../actions/party/party';
import { whereabouts } from '../../log/words/climbing';
import { roughFeet } from '../../log/words/feet';
import { passingFace } from '../../rules/climbing/climb-chance';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { CharacterPicker } from '../../widgets/characters/CharacterPicker';
import type { Climber } from './climbers';
import { companyTicks } from './company';
import './who-goes.css';

function prospectInWords({ arrival, stakes }: Climber, goes: boolean): string {
  if (!goes) return arrival ? whereabouts(arrival.stance, arrival.stance.position, arrival.footing) : 'stays';
  return stakes.worst ? `may fall ${roughFeet(stakes.worst.fall)}` : 'no fall';
}

interface WhoGoesProps {
  party: readonly [Member, ...Member[]];
  climbers: readonly Climber[];
  going: readonly Climber[];
  /** Undefined while they climb one at a time. */
  ticks?: Record<string, boolean>;
}

export function WhoGoes({ party, climbers, going, ticks }: WhoGoesProps): VNode {
  function setTicks(next?: Record<string, boolean>): void {
    companyTicks().value = next;
  }
  if (party.length === 1) return <CharacterPicker party={party} label="Who goes" />;
  return (
    <div class="who-goes stack tight">
      <Button look="quiet" icon={ticks ? User : Users} onClick={() => setTicks(ticks ? undefined : {})}>
        {ticks ? 'One at a time' : 'Everyone climbs'}
      </Button>
      {ticks ? (
        <fieldset>
          <legend class="label legend">Who goes</legend>
          <div class="company">
            {climbers.map((climber) => {
              const { member, chances } = climber;
              const goes = going.includes(climber);
              return (
                <Chip key={member.id} value={goes} onChange={(on) => setTicks({ ...ticks, [member.id]: on })}>
                  <span>{member.name}</span> <strong>{passingFace(chances)}-in-6</strong>{' '}
                  <small>{prospectInWords(climber, goes)}</small>
                </Chip>
              );
            })}
          </div>
        </fieldset>
      ) : (
        <CharacterPicker party={party} label="Who goes" />
      )}
    </div>
  );
}
