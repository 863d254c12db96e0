import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { signed } from '../../log/text';
import { INT_BONUS } from '../../rules/dissection/dissection';
import { activeMember, knackOf } from '../../state/choices/character';
import { runTask } from '../../state/notices';
import { type StartCache, startCache, startFailure } from '../../state/reading/start-cache';
import { Chip } from '../../ui/Chip';
import { Stepper } from '../../ui/forms/Stepper';
import { lazy } from '../../ui/lazy';
import { CharacterPicker } from '../../widgets/characters/CharacterPicker';
import { LeftOffLink } from '../../widgets/extras';
import { RollAction, Screen } from '../../widgets/Screen';
import { chooseSplit, splitOf } from './choices';
import { Stakes } from './Stakes';
import { Trays } from './Trays';
import { Welcome } from './Welcome';
import './dissect.css';

/** Fetched at once, whatever screen the app opens on: the database comes with it. */
const connected = import('./connected');

const DissectionResult = lazy(async () => (await connected).DissectionResult);
const CarcassChoice = lazy(async () => (await connected).CarcassChoice);
const BelowStakes = lazy(async () => (await connected).BelowStakes);
const roll = (): Promise<void> => runTask(async () => (await connected).roll());

function Pool({ party }: Pick<StartCache, 'party'>): VNode {
  const member = activeMember(party);
  const knack = knackOf(member);
  return (
    <>
      <CharacterPicker party={party} label="Who cuts" />
      <div class="row spread">
        <Stepper label="INT bonus" short="INT" {...INT_BONUS} format={signed} {...knack.bind('intBonus')} />
        <Chip hint="+2" {...knack.bind('dissector')}>
          Skilled
        </Chip>
      </div>
      <Trays split={splitOf(member)} onChange={(split) => chooseSplit(member, split)} />
    </>
  );
}

export function DissectScreen(): VNode {
  const known = startCache();
  const [warning, setWarning] = useState<string>();
  if (startFailure.value) throw startFailure.value;
  return (
    <Screen
      title="Dissect"
      untitled
      hint={warning}
      action={
        <>
          <LeftOffLink />
          <RollAction takesNumbers onClick={roll} />
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          <DissectionResult />
          {known && <Welcome />}
          <fieldset class="carcass-choice stack tight">
            <legend class="unseen">What is being cut</legend>
            <CarcassChoice onWarning={setWarning} />
          </fieldset>
          {known && <Pool party={known.party} />}
        </div>
        {known && (
          <div class="stack">
            <Stakes split={splitOf(activeMember(known.party))} haul={known.haul} />
            <BelowStakes />
          </div>
        )}
      </div>
    </Screen>
  );
}
