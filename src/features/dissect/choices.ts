import type { Cut } from '../../actions/dissection/dissection';
import { fitSplit, poolSize, type Split } from '../../rules/dissection/dissection';
import { unsavedKnack } from '../../state/choices/character';
import { type Draft, draftIn, lastChoice } from '../../state/choices/drafts';
import type { Cutter } from '../../state/reading/start-cache';

/** Taps on INT and skill reach the character with the next roll, so that they do not each become an entry. */
export function knackOf({ id, intBonus, dissector }: Cutter): Draft<Pick<Cut, 'intBonus' | 'dissector'>> {
  return draftIn(unsavedKnack(id), { intBonus, dissector });
}

export function chooseSplit({ id }: Cutter, split: Split): void {
  lastChoice('phone', `split.${id}`).value = split;
}

export function splitOf(member: Cutter): Split {
  const { intBonus, dissector } = knackOf(member).value;
  return fitSplit(
    lastChoice<Split>('phone', `split.${member.id}`).value ?? { questions: 0, major: 0 },
    poolSize(intBonus, dissector),
  );
}
