import type { VNode } from 'preact';
import { circumstancesOf, type Footwork, readFootwork, rollAttempt } from '../../actions/climbing/climbing';
import { stanceOf } from '../../actions/climbing/perches';
import { editRoute, revealRoute } from '../../actions/climbing/routes';
import { type Member, readParty } from '../../actions/party/party';
import type { Thing } from '../../log/things/things';
import { whereabouts } from '../../log/words/climbing';
import { chancesFor, passingFace } from '../../rules/climbing/climb-chance';
import { activeMember } from '../../state/choices/character';
import { selectedRoute } from '../../state/choices/route';
import { showResult } from '../../state/choices/shown';
import { useQuery } from '../../state/reading/query';
import { act, buzz } from '../../state/writing/act';
import type { Reader } from '../../storage/reading/reader';
import { CharacterPicker } from '../../widgets/characters/CharacterPicker';
import { History } from '../../widgets/entries/History';
import { RollAction, Screen } from '../../widgets/Screen';
import { AttemptResult } from './AttemptResult';
import { ClimbStakes } from './ClimbStakes';
import { Conditions } from './Conditions';
import { Hazards } from './Hazards';
import { Perched } from './Perched';
import { RoutePicker } from './RoutePicker';
import { typedLength } from './reshape';
import { overridesFor, type Selected, sketch } from './selection';
import './climb.css';

interface Climb {
  party: [Member, ...Member[]];
  stored?: Thing<'route'>;
  /** The GM may have keyed a route that was hidden or has been revealed, whether or not this view can tell. */
  prepared: boolean;
  /** For the whole party, so that the next climber's stakes need no read. */
  footworks: Footwork[];
}

async function readClimb(reader: Reader, routeId: string | undefined): Promise<Climb> {
  const [party, found] = await Promise.all([readParty(reader), routeId ? reader.thing('route', routeId) : undefined]);
  const stored = found?.removed ? undefined : found;
  const [origin, footworks] = await Promise.all([
    stored && reader.entry(stored.origin),
    Promise.all(party.map((member) => readFootwork(reader, member, stored?.id))),
  ]);
  const prepared = !!stored?.secrecy || origin?.entry.tells === 'thing';
  return { party, stored, prepared, footworks };
}

export function ClimbScreen(): VNode {
  const wantedId = selectedRoute().value;
  const loaded = useQuery((reader) => readClimb(reader, wantedId), [wantedId]);
  const member = loaded && activeMember(loaded.party);
  const footwork = member && loaded.footworks[loaded.party.indexOf(member)];
  if (!footwork) return <Screen title="Climb" untitled />;

  const saved: Selected = (wantedId && loaded.stored) || sketch().value;
  const resized = typedLength(saved).changes;
  const route = { ...saved, ...resized };
  const { perch, hazards } = route.id ? footwork : { perch: undefined, hazards: [] };
  const overrides = overridesFor(member, route, footwork);
  const given = circumstancesOf(route, member.id, overrides.value, hazards);
  const stance = stanceOf(route, member.id, perch);
  const need = passingFace(chancesFor(given, footwork.house));
  const from = perch ? `, ${whereabouts(stance, stance.position, perch.footing)}` : '';
  const { id, secrecy } = route;
  const ties = {
    keyed: !!id && (loaded.prepared || hazards.length > 0 || Object.values(route.modifiers).some(Boolean)),
    climbedNow: !!id && loaded.footworks.some((other) => other.perch),
  };

  const roll = (): Promise<void> =>
    act(
      async (journal) => {
        if (id) await editRoute(journal, id, { set: resized });
        return rollAttempt(journal, { who: member.id, route: id ?? route, overrides: overrides.changes });
      },
      (entry) => {
        overrides.clear();
        selectedRoute().value = entry.data.route.id;
        showResult('climb', entry.id);
        buzz(entry.data.outcome === 'passed' ? 'roll' : 'harm');
      },
    );
  const action =
    id && secrecy ? (
      <RollAction appOnly onClick={() => act((journal) => revealRoute(journal, id))}>
        Reveal route
      </RollAction>
    ) : (
      <RollAction onClick={roll} />
    );

  return (
    <Screen
      title="Climb"
      untitled
      action={action}
      hint={`${member.name}${from}: ${need > 0 ? `need ${need} or less` : 'cannot pass'}`}
    >
      <div class="columns">
        <div class="stack">
          <AttemptResult />
          <Perched />
          <CharacterPicker party={loaded.party} label="Who goes" />
          <RoutePicker route={saved} ties={ties} direction={stance.direction} midRoute={!!perch} />
          <Conditions route={route} member={member} overrides={overrides} />
        </div>
        <div class="stack">
          <ClimbStakes {...{ route, member, overrides, given, stance, hazards }} house={footwork.house} />
          <Hazards route={route} hazards={hazards} />
          {id && <History key={id} about={[{ type: 'route', id }]} />}
        </div>
      </div>
    </Screen>
  );
}
