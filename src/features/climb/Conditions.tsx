import { SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import { isEmpty } from '../../log/entry';
import { sheet } from '../../state/navigation';
import { mayChange } from '../../state/view';
import { Button } from '../../ui/Button';
import { Chip, Choice } from '../../ui/Chip';
import { Stepper } from '../../ui/forms/Stepper';
import { BodyFields } from '../../widgets/characters/BodyFields';
import { Sheet } from '../../widgets/Sheet';
import type { Climber } from './climbers';
import { changeConditions, type Selected } from './selection';

function Override({ climber: { member, overrides } }: { climber: Climber }): VNode {
  const adjust = sheet('overrides');
  const done = (
    <>
      <Button onClick={overrides.clear}>Reset</Button>
      <Button look="strong" onClick={adjust.close}>
        Done
      </Button>
    </>
  );
  return (
    <>
      <Button look="quiet" icon={SlidersHorizontal} onClick={() => adjust.open()}>
        {isEmpty(overrides.changes) ? 'Override' : 'Overridden'}
      </Button>
      {adjust.isOpen && (
        <Sheet handle={adjust} title={`${member.name}, this time only`} actions={done}>
          <p class="muted">These last for one roll. To change them for good, edit the character under Party.</p>
          <BodyFields value={overrides.value} onChange={overrides.set} />
          <Stepper label="Slots filled" most={Infinity} {...overrides.bind('slots')} />
        </Sheet>
      )}
    </>
  );
}

/** The conditions that are each climber's own, set for all of these at once. */
function OwnConditions({ route, climbers }: { route: Selected; climbers: readonly Climber[] }): VNode | null {
  const [first] = climbers;
  if (!first) return null;
  const marks = (on: boolean, among = climbers): Record<string, boolean> =>
    Object.fromEntries(among.map(({ member }) => [member.id, on]));
  function chip(label: string, hint: string, has: (climber: Climber) => boolean, set: (on: boolean) => unknown): VNode {
    const count = climbers.filter(has).length;
    const isMixed = count > 0 && count < climbers.length;
    return (
      <Chip hint={isMixed ? `${count} of ${climbers.length}` : hint} value={count === climbers.length} onChange={set}>
        {label}
      </Chip>
    );
  }
  function fillHands(handFull: boolean): unknown {
    const whole = climbers.filter(({ member }) => !member.crushedHand);
    if (climbers.length > 1 || whole.length > 0) return changeConditions(route, { handsFull: marks(handFull, whole) });
    // A crushed hand can be waived, but only for one roll.
    return first?.overrides.set({ handFull });
  }
  const study = (on: boolean): unknown => changeConditions(route, { studied: marks(on) });
  const rope = (on: boolean): unknown => changeConditions(route, { ropes: marks(on) });
  return (
    <>
      {chip('Hand full', '−1', ({ given }) => given.handFull, fillHands)}
      {chip('Studied', '+1', ({ given }) => given.studied, study)}
      {route.kind !== 'tunnel' && chip('Roped', '', ({ stance }) => stance.roped, rope)}
      {climbers.length === 1 && <Override climber={first} />}
    </>
  );
}

interface ConditionsProps {
  route: Selected;
  going: readonly Climber[];
  /** Of several who go, the one whose own conditions are being set. Empty for all of them. */
  singledOut: string;
  onSingleOut: (id: string) => void;
}

export function Conditions({ route, going, singledOut, onSingleOut }: ConditionsProps): VNode {
  const one = going.find(({ member }) => member.id === singledOut);
  const own = <OwnConditions route={route} climbers={one ? [one] : going} />;
  const chip = (field: 'poor' | 'dark' | 'hostile' | 'line', label: string, hint: string, fixed?: boolean): VNode => (
    <Chip
      hint={hint}
      value={route[field]}
      disabled={fixed}
      onChange={(on) => changeConditions(route, { set: { [field]: on } })}
    >
      {label}
    </Chip>
  );
  return (
    <>
      <fieldset>
        <legend class="label legend">Conditions</legend>
        <div class="segments">
          {chip('poor', 'Poor', '−2', !mayChange(route))}
          {chip('dark', 'Dark', '−1')}
          {chip('hostile', 'Hostile', '−1', !mayChange(route))}
          {chip('line', 'Line set', '+1')}
          {going.length < 2 && own}
        </div>
        {!mayChange(route) && (
          <p class="muted">This is the GM’s route, so its size, Poor and Hostile are theirs to set.</p>
        )}
      </fieldset>
      {going.length > 1 && (
        <div class="stack tight">
          <Choice
            label="Hands, study and rope, for"
            options={[['', 'All'], ...going.map(({ member }) => [member.id, member.name] as const)]}
            value={one?.member.id ?? ''}
            onChange={onSingleOut}
          />
          <div class="segments">{own}</div>
        </div>
      )}
    </>
  );
}
