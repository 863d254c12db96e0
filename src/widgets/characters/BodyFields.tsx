import type { VNode } from 'preact';
import type { CharacterFields } from '../../log/schemas/party';
import { Choice, optionsOf } from '../../ui/Chip';
import { Stepper } from '../../ui/forms/Stepper';

type Athletics = Pick<CharacterFields, 'str' | 'dex' | 'climbSkill' | 'crawlSkill'>;

const LEVELS = optionsOf({ none: 'None', related: 'Related +1', exact: 'Exact +2' });

/** The scores and skills that climbing and caving use. */
export function BodyFields({
  value,
  onChange,
}: {
  value: Athletics;
  onChange: (changes: Partial<Athletics>) => void;
}): VNode {
  return (
    <>
      <Stepper label="STR" least={1} most={30} value={value.str} onChange={(str) => onChange({ str })} />
      <Stepper label="DEX" least={1} most={30} value={value.dex} onChange={(dex) => onChange({ dex })} />
      <Choice
        label="Climbing skill"
        options={LEVELS}
        value={value.climbSkill}
        onChange={(climbSkill) => onChange({ climbSkill })}
      />
      <Choice
        label="Tunnel skill"
        options={LEVELS}
        value={value.crawlSkill}
        onChange={(crawlSkill) => onChange({ crawlSkill })}
      />
    </>
  );
}
