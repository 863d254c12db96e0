import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rollAttempts } from '../../actions/climbing/climbing';
import { revealRoute } from '../../actions/climbing/routes';
import { activeMember } from '../../state/choices/character';
import { justTicked, selectedRoute } from '../../state/choices/route';
import { showResult } from '../../state/choices/shown';
import { useQuery } from '../../state/reading/query';
import { act, buzz } from '../../state/writing/act';
import { History } from '../../widgets/entries/History';
import { RollAction, Screen } from '../../widgets/Screen';
import { AttemptResult } from './AttemptResult';
import { ClimbStakes } from './ClimbStakes';
import { Conditions } from './Conditions';
import { type Climber, climbersOn } from './climbers';
import { companyTicks, spendTicks, whoGoes } from './company';
import { Perched } from './Perched';
import { asSketched, readClimb } from './reading';
import { Hazards } from './routes/Hazards';
import { RoutePicker } from './routes/RoutePicker';
import { type Selected, sketch } from './selection';
import { stakesInBrief } from './stakes-words';
import { WhoGoes } from './WhoGoes';
import './climb.css';

function roll(route: Selected, going: readonly Climber[]): Promise<void> {
  const climbers = going.map(({ member, overrides }) => ({ who: member.id, overrides: overrides.changes }));
  return act(
    (journal) => rollAttempts(journal, route.id ?? route, climbers),
    ([first, ...others]) => {
      if (!first) return;
      for (const { overrides } of going) overrides.clear();
      spendTicks();
      justTicked().value = undefined;
      selectedRoute().value = first.data.route.id;
      showResult('climb', first.id);
      buzz([first, ...others].every(({ data }) => data.outcome === 'passed') ? 'roll' : 'harm');
    },
  );
}

export function ClimbScreen(): VNode {
  const wantedId = selectedRoute().value;
  const loaded = useQuery((reader) => readClimb(reader, wantedId), [wantedId]);
  const [singledOut, singleOut] = useState('');
  if (!loaded) return <Screen title="Climb" untitled />;

  const climb = wantedId ? loaded : asSketched(loaded);
  const { party, hazards, house } = climb;
  const route: Selected = climb.stored ?? sketch().value;
  const climbers = climbersOn(route, climb);
  const ticks = party.length > 1 ? companyTicks().value : undefined;
  const going = ticks ? whoGoes(climbers, ticks) : climbers.filter(({ member }) => member === activeMember(party));
  const focus = going.find(({ member }) => member.id === singledOut) ?? going[0];
  const { id, secrecy } = route;
  const action =
    id && secrecy ? (
      <RollAction appOnly onClick={() => act((journal) => revealRoute(journal, id))}>
        Reveal route
      </RollAction>
    ) : (
      <RollAction takesNumbers disabled={!focus} onClick={() => roll(route, going)} />
    );

  return (
    <Screen title="Climb" untitled action={action} hint={stakesInBrief(going)}>
      <div class="columns">
        <div class="stack">
          <AttemptResult />
          <Perched party={party} />
          <WhoGoes party={party} climbers={climbers} going={going} ticks={ticks} />
          <RoutePicker route={route} climbers={climbers} going={going} />
          <Conditions route={route} going={going} singledOut={singledOut} onSingleOut={singleOut} />
        </div>
        <div class="stack">
          {focus && <ClimbStakes route={route} climber={focus} isNamed={!!ticks} hazards={hazards} house={house} />}
          <Hazards route={route} hazards={hazards} />
          {id && <History key={id} about={[{ type: 'route', id }]} />}
        </div>
      </div>
    </Screen>
  );
}
