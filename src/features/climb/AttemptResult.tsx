import type { VNode } from 'preact';
import type { Entry } from '../../log/entry';
import { awaitsGm } from '../../log/folds/climbing';
import { capitalised } from '../../log/text';
import { attemptVerdict, failureWorking, stingInWords, totalDamage, whereabouts } from '../../log/words/climbing';
import { FEATS } from '../../rules/climbing/climb-chance';
import { facesFor } from '../../rules/dice/dice';
import { midSentence } from '../../rules/names';
import { putResultAway } from '../../state/choices/shown';
import { sheet } from '../../state/navigation';
import { useShownEntry } from '../../state/reading/shown-entry';
import { Button } from '../../ui/Button';
import { DiceRow } from '../../ui/Die';
import { Callout } from '../../ui/Panel';
import { Result } from '../../widgets/Result';
import { OUTCOME_LOOKS } from './ClimbStakes';
import { CrossSection } from './CrossSection';
import { ShiftSheet } from './ShiftSheet';

function callOf({ rolls, outcome }: Entry<'attempt'>['data']): string {
  const check = `${facesFor(rolls, 'check')}`;
  return outcome === 'passed'
    ? `${check}, a pass`
    : `${check}, a failure, and ${facesFor(rolls, 'quarters')} on the d4`;
}

function Attempt(entry: Entry<'attempt'>): VNode {
  const { data } = entry;
  const { stance, chances, rolls, outcome, position, footing, damage, stings } = data;
  const harm = totalDamage(data);
  const ruling = sheet('gm-word');
  const needs = FEATS[stance.kind].map((feat) => `${chances[feat]} or less to ${feat}`).join(', ');
  return (
    <div class={`stack tight tone-${OUTCOME_LOOKS[outcome].tone}`}>
      <div class="row">
        <DiceRow sides={6} faces={facesFor(rolls, 'check')} />
        {outcome !== 'passed' && <DiceRow sides={4} faces={facesFor(rolls, 'quarters')} />}
        <p class="muted grow">Needed {needs}</p>
      </div>
      <p class="headline toned">{capitalised(attemptVerdict(data))}</p>
      <p class="subhead">
        {harm > 0 && `${harm} damage. `}Now {whereabouts(stance, position, footing)}.
      </p>
      {stings.map((sting, index) => (
        <Callout key={index} tone="bad">
          <p>{stingInWords(sting)}</p>
        </Callout>
      ))}
      {awaitsGm(entry) && (
        <Callout>
          <p>
            <strong>Call out “{callOf(data)}”.</strong> The GM says if anything else happens, and it arrives here when
            you sync.
          </p>
        </Callout>
      )}
      {data.provisional && !awaitsGm(entry) && (
        <Callout>
          <p>
            This route came from another phone, and its GM may know more about it. Ask before you take this as final.
          </p>
          <Button onClick={() => ruling.open()}>Add the GM’s word</Button>
        </Callout>
      )}
      <CrossSection stance={stance} landings={outcome === 'passed' ? [] : [data]} position={position} />
      {damage > 0 && <DiceRow small sides={6} faces={facesFor(rolls, 'fallDamage')} />}
      {failureWorking(data).map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
      {ruling.isOpen && (
        <ShiftSheet handle={ruling} reason="ruled" perch={{ ...data, stance: { ...stance, position } }} />
      )}
    </div>
  );
}

export function AttemptResult(): VNode {
  const shown = useShownEntry('climb');
  const entry = shown?.kind === 'attempt' ? shown : undefined;
  return (
    <Result
      id={entry?.id}
      title={entry && `${entry.data.who.name} on ${midSentence(entry.data.route.name)}`}
      onClose={() => putResultAway('climb')}
    >
      {entry && <Attempt {...entry} />}
    </Result>
  );
}
