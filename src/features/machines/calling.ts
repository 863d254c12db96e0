import type { Card } from '../../actions/machines/machines';
import { handlingOf } from '../../actions/machines/runs';
import type { Member } from '../../actions/party/party';
import { rollOperatorDice } from '../../actions/tables/tray';
import type { House } from '../../rules/house';
import { operatorPool } from '../../rules/machines/operation';
import { showResult } from '../../state/choices/shown';
import { setting } from '../../state/settings';
import { isGm, seating } from '../../state/view';
import { act, buzz } from '../../state/writing/act';

/** Whether the operator rolls their own dice and calls them out, so that this phone rolls only the secret ones. */
export function areDiceCalled(): boolean {
  return seating().hasGm || (setting('realDice') && !isGm());
}

/** As players know it: secretly wrong supplies must not change the count. */
export function diceToCall(card: Card, member: Member, house: House): number {
  return operatorPool(handlingOf(card, member), house).count;
}

/** On a player's phone, rolls the Operator dice for calling out. */
export function rollToCall(card: Card, count: number): Promise<void> {
  return act(
    (journal) => rollOperatorDice(journal, card.id, count),
    (entry) => {
      showResult(`machine/${card.id}`, entry.id);
      buzz('roll');
    },
  );
}
