import { rollOperatorDice } from '../../../actions/machines/gms-word';
import type { Card } from '../../../actions/machines/machines';
import { handlingOf } from '../../../actions/machines/runs';
import type { Member } from '../../../actions/party/party';
import type { House } from '../../../rules/house';
import { operatorPool, poolInWords } from '../../../rules/machines/operation';
import { showResult } from '../../../state/choices/shown';
import { setting } from '../../../state/settings';
import { isGm, seating } from '../../../state/view';
import { act, buzz } from '../../../state/writing/act';

/** Whether the operator rolls their own dice and calls them out, so that this phone rolls only the secret ones. */
export function areDiceCalled(): boolean {
  return seating().hasGm || (setting('realDice') && !isGm());
}

/** A machine that a player makes may be one that a GM who keeps to paper has described. */
export function mayLeaveToGm(): boolean {
  return !isGm() && !seating().hasGm;
}

/** As players know it: secretly wrong supplies must not change the count. */
export function callInWords(card: Card, member: Member, house: House): string {
  return `${member.name} calls out ${poolInWords(operatorPool(handlingOf(card, member), house))}`;
}

export function rollToCall(card: Card, who: string): Promise<void> {
  return act(
    (journal) => rollOperatorDice(journal, card.id, who),
    (entry) => {
      showResult(`machine/${card.id}`, entry.id);
      buzz('roll');
    },
  );
}
