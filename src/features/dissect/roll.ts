import { readDissection, rollDissection } from '../../actions/dissection/dissection';
import type { Carcass } from '../../actions/dissection/secrets';
import { readParty } from '../../actions/party/party';
import { Refusal } from '../../log/refusal';
import { nextCarcass } from '../../state/choices/carcass';
import { activeMember, knackOf } from '../../state/choices/character';
import { shownId, showResult } from '../../state/choices/shown';
import { act, buzz } from '../../state/writing/act';
import type { Reader } from '../../storage/reading/reader';
import { splitOf } from './choices';
import { readChosenCarcass } from './chosen-carcass';

let warnedOf: string | undefined;

/** While a prepared carcass's own cut is on show, the screen gives no warning of it. So the first Roll gives one. */
async function warnOfSecondCut(reader: Reader, { id }: Carcass): Promise<void> {
  const shown = shownId('dissect');
  const cut = id && shown && shown !== warnedOf ? await readDissection(reader, shown) : undefined;
  if (!cut || cut.void || cut.entry.data.carcass.id !== id) return;
  warnedOf = shown;
  throw new Refusal(`${cut.entry.data.who.name} has already dissected this carcass. Roll again to cut it anyway.`);
}

/** It reads the party for itself, since the screen may have been drawn from an older copy. */
export function roll(): Promise<void> {
  return act(
    async (journal) => {
      const reader = journal.seenBy('player');
      const [party, carcass] = await Promise.all([readParty(reader), readChosenCarcass(reader, nextCarcass().value)]);
      await warnOfSecondCut(reader, carcass);
      const member = activeMember(party);
      return rollDissection(journal, { who: member.id, ...knackOf(member).value, split: splitOf(member), carcass });
    },
    ({ id, data }) => {
      showResult('dissect', id);
      buzz(data.major?.result === 'crushed' ? 'harm' : 'roll');
    },
  );
}
