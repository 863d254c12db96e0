import { SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import type { Body } from '../../actions/climbing/climbing';
import { isRoped } from '../../actions/climbing/perches';
import type { Member } from '../../actions/party/party';
import { isEmpty } from '../../log/entry';
import type { Draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Stepper } from '../../ui/Stepper';
import { BodyFields } from '../../widgets/characters/BodyFields';
import { Sheet } from '../../widgets/Sheet';
import { changeRoute, type Selected } from './selection';

export interface ClimberProps {
  route: Selected;
  member: Member;
  overrides: Draft<Body>;
}

export function Conditions({ route, member, overrides }: ClimberProps): VNode {
  const adjust = sheet('overrides');
  const chip = (field: 'poor' | 'dark' | 'hostile' | 'line', label: string, hint?: string): VNode => (
    <Chip hint={hint} value={route[field]} onChange={(on) => changeRoute(route, { set: { [field]: on } })}>
      {label}
    </Chip>
  );
  // A crushed hand can be waived, but only for one roll.
  const fillHand = (handFull: boolean): unknown =>
    member.crushedHand ? overrides.set({ handFull }) : changeRoute(route, { handsFull: { [member.id]: handFull } });
  const done = (
    <>
      <Button onClick={overrides.clear}>Reset</Button>
      <Button look="strong" onClick={adjust.close}>
        Done
      </Button>
    </>
  );
  return (
    <fieldset>
      <legend class="label legend">Conditions</legend>
      <div class="segments">
        {chip('poor', 'Poor', '−2')}
        {chip('dark', 'Dark', '−1')}
        {chip('hostile', 'Hostile', '−1')}
        <Chip hint="−1" value={overrides.value.handFull} onChange={fillHand}>
          Hand full
        </Chip>
        {chip('line', 'Line set', '+1')}
        <Chip
          hint="+1"
          value={!!route.studied[member.id]}
          onChange={(has) => changeRoute(route, { studied: { [member.id]: has } })}
        >
          Studied
        </Chip>
        {route.kind !== 'tunnel' && (
          <Chip value={isRoped(route, member.id)} onChange={(is) => changeRoute(route, { ropes: { [member.id]: is } })}>
            Roped
          </Chip>
        )}
        <Button look="quiet" icon={SlidersHorizontal} onClick={() => adjust.open()}>
          {isEmpty(overrides.changes) ? 'Override' : 'Overridden'}
        </Button>
      </div>
      {adjust.isOpen && (
        <Sheet handle={adjust} title={`${member.name}, this time only`} actions={done}>
          <p class="muted">These last for one roll. To change them for good, edit the character under Party.</p>
          <BodyFields value={overrides.value} onChange={overrides.set} />
          <Stepper label="Slots filled" most={Infinity} {...overrides.bind('slots')} />
        </Sheet>
      )}
    </fieldset>
  );
}
