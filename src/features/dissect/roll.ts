import { rollDissection } from '../../actions/dissection/dissection';
import type { Carcass } from '../../actions/dissection/secrets';
import { readParty } from '../../actions/party/party';
import { Refusal } from '../../log/refusal';
import { nextCarcass } from '../../state/choices/carcass';
import { activeMember, knackOf } from '../../state/choices/character';
import { shownId, showResult } from '../../state/choices/shown';
import { act, buzz } from '../../state/writing/act';
import type { Reader } from '../../storage/reading/reader';
import { splitOf } from './choices';
import { alreadyCutBy, readChosenCarcass, readCutterOnShow } from './chosen-carcass';

let warnedOf: string | undefined;

/** While a prepared carcass's own cut is on show, the screen gives no warning of it. So the first Roll gives one. */
async function warnOfSecondCut(reader: Reader, carcass: Carcass): Promise<void> {
  const shown = shownId('dissect');
  const cutter = carcass.id && shown !== warnedOf ? await readCutterOnShow(reader, carcass, shown) : undefined;
  if (cutter === undefined) return;
  warnedOf = shown;
  throw new Refusal(`${alreadyCutBy(cutter)}. Roll again to cut it anyway.`);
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
