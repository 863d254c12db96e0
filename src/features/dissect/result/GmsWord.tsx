import type { VNode } from 'preact';
import { ruleOnMajor } from '../../../actions/dissection/rulings';
import { MAJOR_NAMES, MAJOR_WORDS } from '../../../rules/dissection/dissection';
import { act } from '../../../state/writing/act';
import { Choice, optionsOf } from '../../../ui/Chip';
import type { Found } from './found';

/** Notes in one tap what the GM says of a major die that waits for them. */
export function GmsWord({ entry, findings: { major } }: Found): VNode {
  return (
    <>
      <Choice
        label="The GM says"
        options={optionsOf(MAJOR_NAMES)}
        value={major?.result}
        onChange={(result) => act((journal) => ruleOnMajor(journal, entry, { result, text: MAJOR_WORDS[result] }))}
      />
      <p class="muted">{major ? 'Noted. The GM confirms it when you sync.' : 'Or it arrives here when you sync.'}</p>
    </>
  );
}
