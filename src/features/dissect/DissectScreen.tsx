import type { VNode } from 'preact';
import { readEarlierCutter, rollDissection } from '../../actions/dissection';
import { readHouse } from '../../actions/lookup';
import { type Member, readParty } from '../../actions/party';
import { cutsId } from '../../log/folds/dissection';
import { signed } from '../../log/text';
import { INT_BONUS } from '../../rules/dissection';
import { act, buzz } from '../../state/act';
import { nextCarcass } from '../../state/carcass';
import { activeMember, unsavedKnack } from '../../state/character';
import { useQuery } from '../../state/query';
import { showResult, useShownEntry } from '../../state/shown';
import { Chip } from '../../ui/Chip';
import { Stepper } from '../../ui/Stepper';
import { CharacterPicker } from '../../widgets/CharacterPicker';
import { InstallOffer } from '../../widgets/InstallOffer';
import { RollAction, Screen } from '../../widgets/Screen';
import { CarcassPanel } from './CarcassPanel';
import { chooseSplit, knackOf, splitOf } from './choices';
import { DissectionResult } from './DissectionResult';
import { Stakes } from './Stakes';
import { readSlab, useFreshSlab } from './slab';
import { Trays } from './Trays';
import { Welcome } from './Welcome';
import './dissect.css';

/** Reads all that it needs for itself, so Roll works before the rest of the screen has loaded. */
function roll(): Promise<void> {
  return act(
    async (journal) => {
      const member = activeMember(await readParty(journal));
      const carcass = await readSlab(journal, nextCarcass().value);
      return rollDissection(journal, { who: member.id, ...knackOf(member).value, split: splitOf(member), carcass });
    },
    ({ id, data }) => {
      unsavedKnack(data.who.id).value = undefined;
      showResult('dissect', id);
      buzz(data.major?.result === 'crushed' ? 'harm' : 'roll');
    },
  );
}

function Pool({ party, latestCut }: { party: readonly [Member, ...Member[]]; latestCut?: string }): VNode {
  const member = activeMember(party);
  const knack = knackOf(member);
  return (
    <>
      <Welcome key={latestCut} />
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
  const [party, house] = useQuery((reader) => Promise.all([readParty(reader), readHouse(reader)])) ?? [];
  useFreshSlab();
  const carcass = nextCarcass().value;
  const cutter = useQuery(async (reader) => carcass && readEarlierCutter(reader, carcass), [carcass]);
  const shown = useShownEntry('dissect');
  // While its own cut is on show, that it has been cut is no news.
  const isOnShow = shown?.kind === 'dissection' && carcass && cutsId(shown.data.carcass) === cutsId(carcass);
  return (
    <Screen
      title="Dissect"
      untitled
      hint={cutter && !isOnShow ? `${cutter} has already dissected this carcass` : undefined}
      action={<RollAction onClick={roll} />}
    >
      <div class="columns">
        <div class="stack">
          <DissectionResult />
          {party && <Pool party={party} latestCut={shown?.id} />}
        </div>
        {party && house && (
          <div class="stack">
            <Stakes split={splitOf(activeMember(party))} house={house} />
            <CarcassPanel cutBefore={!!cutter} />
            <InstallOffer dismissible />
          </div>
        )}
      </div>
    </Screen>
  );
}
