import type { Cut } from '../../actions/dissection';
import type { Member } from '../../actions/party';
import { fitSplit, poolSize, type Split } from '../../rules/dissection';
import { unsavedKnack } from '../../state/character';
import { type Draft, draftIn, lastChoice } from '../../state/drafts';

/** Taps on INT and skill reach the character with the next roll, so that they do not each become an entry. */
export function knackOf({ id, intBonus, dissector }: Member): Draft<Pick<Cut, 'intBonus' | 'dissector'>> {
  return draftIn(unsavedKnack(id), { intBonus, dissector });
}

export function chooseSplit({ id }: Member, split: Split): void {
  lastChoice('phone', `split.${id}`).value = split;
}

export function splitOf(member: Member): Split {
  const { intBonus, dissector } = knackOf(member).value;
  return fitSplit(
    lastChoice<Split>('phone', `split.${member.id}`).value ?? { questions: 0, major: 0 },
    poolSize(intBonus, dissector),
  );
}
