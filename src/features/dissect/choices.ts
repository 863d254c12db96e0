import { fitSplit, poolSize, type Split } from '../../rules/dissection/dissection';
import { knackOf } from '../../state/choices/character';
import { lastChoice } from '../../state/choices/drafts';
import type { Cutter } from '../../state/reading/start-cache';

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
