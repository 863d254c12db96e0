import { amendLevel } from '../../../actions/prep/paste';
import { type Correction, corrected } from '../../../exchange/prep/corrections/corrections';
import { act } from '../../../state/writing/act';
import { offerUndo } from '../../../state/writing/undo';

export function correctLevel(levelId: string, correction: Correction): Promise<void> {
  return act(
    (journal) => amendLevel(journal, levelId, (layout) => corrected(layout, correction)),
    ({ entry }) => offerUndo('Corrected.', entry),
  );
}
