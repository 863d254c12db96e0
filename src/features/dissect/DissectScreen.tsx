import type { VNode } from 'preact';
import { type Cut, rollDissection } from '../../actions/dissection';
import { readHouse } from '../../actions/lookup';
import { readParty } from '../../actions/party';
import { signed } from '../../log/text';
import { remembered } from '../../platform/remembered';
import { fitSplit, INT_BONUS, poolSize } from '../../rules/dissection';
import { act, buzz } from '../../state/act';
import { nextCarcass } from '../../state/carcass';
import { activeMember, unsavedKnack } from '../../state/character';
import { draftIn, kept } from '../../state/drafts';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Stepper } from '../../ui/Stepper';
import { CharacterPicker } from '../../widgets/CharacterPicker';
import { InstallOffer } from '../../widgets/InstallOffer';
import { RollAction, Screen } from '../../widgets/Screen';
import { CarcassPanel, NO_CARCASS } from './CarcassPanel';
import { DissectionResult, shownDissection } from './DissectionResult';
import { Stakes } from './Stakes';
import { Trays } from './Trays';
import './dissect.css';

export function DissectScreen(): VNode {
  const loaded = useQuery((reader) => Promise.all([readParty(reader), readHouse(reader)]));
  if (!loaded) return <Screen title="Dissect" untitled />;

  const [party, house] = loaded;
  const member = activeMember(party);
  // Taps here reach the character with the next roll, so that they do not each become an entry.
  const knack = draftIn(unsavedKnack(member.id), { intBonus: member.intBonus, dissector: member.dissector });
  const wanted = kept<Cut['split']>('phone', `split.${member.id}`);
  const split = fitSplit(
    wanted.value ?? { questions: 0, major: 0 },
    poolSize(knack.value.intBonus, knack.value.dissector),
  );
  const installDeclined = remembered<boolean>('phone', 'installDeclined');

  const roll = (): Promise<void> =>
    act(
      (journal) =>
        rollDissection(journal, { who: member.id, ...knack.value, split, carcass: nextCarcass().value ?? NO_CARCASS }),
      (entry) => {
        knack.clear();
        shownDissection().value = entry.id;
        buzz(entry.data.major?.result === 'crushed' ? 'harm' : 'roll');
      },
    );

  return (
    <Screen title="Dissect" untitled action={<RollAction onClick={roll} />}>
      <div class="columns">
        <div class="stack">
          <DissectionResult />
          <CharacterPicker party={party} label="Who cuts" />
          <div class="row spread">
            <Stepper label="INT bonus" short="INT" {...INT_BONUS} format={signed} {...knack.bind('intBonus')} />
            <Chip hint="+2" {...knack.bind('dissector')}>
              Skilled
            </Chip>
          </div>
          <Trays
            split={split}
            onChange={(next) => {
              wanted.value = next;
            }}
          />
        </div>
        <div class="stack">
          <Stakes split={split} house={house} />
          <CarcassPanel />
          {!installDeclined.value && (
            <InstallOffer>
              <Button
                look="quiet"
                onClick={() => {
                  installDeclined.value = true;
                }}
              >
                Not now
              </Button>
            </InstallOffer>
          )}
        </div>
      </div>
    </Screen>
  );
}
