import { Pencil } from 'lucide';
import type { VNode } from 'preact';
import { readAttempts } from '../../actions/climbing/climbing';
import type { Key } from '../../actions/climbing/keys';
import { readHazards } from '../../actions/climbing/routes';
import { isConfirmed } from '../../actions/game/waiting';
import { withShortNames } from '../../log/clipping';
import type { Entry, Standing } from '../../log/entry';
import { awaitsGm } from '../../log/folds/climbing';
import { capitalised } from '../../log/text';
import {
  attemptVerdict,
  changedFall,
  failureWorking,
  neededInWords,
  stingInWords,
  totalDamage,
  whereabouts,
} from '../../log/words/climbing';
import { facesFor } from '../../rules/dice/dice';
import { midSentence } from '../../rules/names';
import { putResultAway } from '../../state/choices/shown';
import { sheet } from '../../state/navigation';
import { useShown } from '../../state/reading/shown-entry';
import { isGm } from '../../state/view';
import type { Reader } from '../../storage/reading/reader';
import { Button } from '../../ui/Button';
import { DiceRow } from '../../ui/dice/Die';
import { Callout } from '../../ui/Panel';
import { Result } from '../../widgets/Result';
import { CorrectClimb } from '../../widgets/waiting/ChangeClimb';
import { CrossSection } from './CrossSection';
import { ShiftSheet } from './ShiftSheet';
import { OUTCOME_LOOKS } from './stakes-words';

type Attempt = Standing<'attempt'>;

function callOf({ rolls, outcome }: Entry<'attempt'>['data']): string {
  const check = `${facesFor(rolls, 'check')}`;
  return outcome === 'passed'
    ? `${check}, a pass`
    : `${check}, a failure, and ${facesFor(rolls, 'quarters')} on the d4`;
}

/** What to tell the GM of the checks that wait for them. */
function CallOut({ attempts }: { attempts: readonly Attempt[] }): VNode | null {
  const calls = attempts
    .filter(({ entry }) => awaitsGm(entry))
    .map(({ entry: { data } }) => (attempts.length > 1 ? `${data.who.name} ${callOf(data)}` : callOf(data)));
  if (calls.length === 0) return null;
  return (
    <Callout>
      <p>
        <strong>Call out “{calls.join('; ')}”.</strong> The GM says if anything else happens, and it arrives here when
        you sync.
      </p>
    </Callout>
  );
}

/** What the GM may yet change. */
function GmsPart({ attempt }: { attempt: Attempt }): VNode | null {
  const { entry } = attempt;
  const { data } = entry;
  const ruling = sheet('gm-word');
  const isOpen = ruling.subject === entry.id;
  if (awaitsGm(entry)) return null;
  if (data.provisional) {
    const perch = { ...data, stance: { ...data.stance, position: data.position } };
    return (
      <Callout>
        <p>This route came from another phone, and its GM may know more about it. Ask before you take this as final.</p>
        <Button onClick={() => ruling.open(entry.id)}>Add the GM’s word</Button>
        {isOpen && <ShiftSheet handle={ruling} reason="ruled" perch={perch} />}
      </Callout>
    );
  }
  if (!isGm() || !isConfirmed(attempt)) return null;
  return (
    <>
      <Button icon={Pencil} onClick={() => ruling.open(entry.id)}>
        Correct
      </Button>
      {isOpen && <CorrectClimb handle={ruling} attempt={attempt} />}
    </>
  );
}

function Consequences({ attempt }: { attempt: Attempt }): VNode {
  const { data } = attempt.entry;
  const changed = changedFall(data);
  return (
    <>
      {data.stings.map((sting, index) => (
        <Callout key={index} tone="bad">
          <p>{stingInWords(sting)}</p>
        </Callout>
      ))}
      {changed && <p>{changed}</p>}
      <GmsPart attempt={attempt} />
    </>
  );
}

function CheckDice({ data: { rolls, outcome } }: Entry<'attempt'>): VNode {
  return (
    <>
      <DiceRow sides={6} faces={facesFor(rolls, 'check')} />
      {outcome !== 'passed' && <DiceRow decisive sides={4} faces={facesFor(rolls, 'quarters')} />}
    </>
  );
}

function upshotOf({ data }: Entry<'attempt'>): string {
  const harm = totalDamage(data);
  return `${harm > 0 ? `${harm} damage. ` : ''}Now ${whereabouts(data.stance, data.position, data.footing)}.`;
}

function Alone({ attempt, hazards }: { attempt: Attempt; hazards: readonly Key[] }): VNode {
  const { entry } = attempt;
  const { data } = entry;
  const { stance, chances, rolls, outcome, position, damage } = data;
  return (
    <div class={`stack tight tone-${OUTCOME_LOOKS[outcome].tone}`}>
      <div class="row">
        <CheckDice {...entry} />
        <p class="muted grow">{neededInWords(stance.kind, chances)}</p>
      </div>
      <p class={`headline toned ${data.fall > 0 ? 'jolt' : ''}`}>{capitalised(attemptVerdict(data))}</p>
      <p class="subhead">{upshotOf(entry)}</p>
      <Consequences attempt={attempt} />
      <CallOut attempts={[attempt]} />
      <CrossSection
        stance={stance}
        hazards={hazards}
        landings={outcome === 'passed' ? [] : [data]}
        position={position}
      />
      {damage > 0 && <DiceRow small sides={6} faces={facesFor(rolls, 'fallDamage')} />}
      {failureWorking(data).map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
    </div>
  );
}

function partyVerdict(attempts: readonly Attempt[]): string {
  const slips = attempts.map(({ entry }) => entry.data).filter(({ outcome }) => outcome !== 'passed');
  const [slip] = slips;
  if (!slip)
    return attempts.every(({ entry }) => entry.data.footing === 'finished') ? 'Everyone made it' : 'Nobody slipped';
  if (slips.length === 1) return `${slip.who.name} ${attemptVerdict(slip)}`;
  return `${slips.length} of ${attempts.length} got into trouble`;
}

function Together({ first, attempts, hazards }: Shown & { first: Entry<'attempt'> }): VNode {
  const lanes = attempts.map(({ entry: { data } }) => ({
    ...data,
    climber: { name: data.who.name, stance: data.stance, tone: OUTCOME_LOOKS[data.outcome].tone },
  }));
  return (
    <>
      <p class={`headline ${lanes.some(({ fall }) => fall > 0) ? 'jolt' : ''}`}>{partyVerdict(attempts)}</p>
      <CrossSection stance={first.data.stance} hazards={hazards} landings={lanes} />
      <CallOut attempts={attempts} />
      <ol class="stack ruled">
        {attempts.map((attempt) => {
          const { entry } = attempt;
          const { who, outcome, stance, chances } = entry.data;
          return (
            <li key={entry.id} class={`stack tight tone-${OUTCOME_LOOKS[outcome].tone}`}>
              <div class="companion">
                <div>
                  <p class="subhead toned">
                    {who.name} {attemptVerdict(entry.data)}
                  </p>
                  <p>
                    {upshotOf(entry)} <span class="muted">{neededInWords(stance.kind, chances)}.</span>
                  </p>
                </div>
                <CheckDice {...entry} />
              </div>
              <Consequences attempt={attempt} />
            </li>
          );
        })}
      </ol>
    </>
  );
}

interface Shown {
  attempts: Attempt[];
  hazards: readonly Key[];
}

async function readShown(reader: Reader, id: string): Promise<Shown> {
  const attempts = (await readAttempts(reader, id)).map((each) => ({ ...each, entry: withShortNames(each.entry) }));
  const route = attempts[0]?.entry.data.route;
  return { attempts, hazards: route ? await readHazards(reader, route.id) : [] };
}

export function AttemptResult(): VNode {
  const { attempts, hazards } = useShown('climb', readShown) ?? { attempts: [], hazards: [] };
  const [first] = attempts;
  const entry = first?.entry;
  const who = attempts.length > 1 ? `${attempts.length} climbers` : entry?.data.who.name;
  return (
    <Result
      id={entry?.id}
      title={entry && `${who} on ${midSentence(entry.data.route.name)}`}
      onClose={() => putResultAway('climb')}
    >
      {first &&
        (attempts.length > 1 ? (
          <Together first={first.entry} attempts={attempts} hazards={hazards} />
        ) : (
          <Alone attempt={first} hazards={hazards} />
        ))}
    </Result>
  );
}
