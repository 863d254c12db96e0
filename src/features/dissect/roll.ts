import { readDissection, rollDissection } from '../../actions/dissection/dissection';
import type { Carcass } from '../../actions/dissection/secrets';
import { readParty } from '../../actions/party/party';
import type { Data } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import { nextCarcass } from '../../state/choices/carcass';
import { activeMember, unsavedKnack } from '../../state/choices/character';
import { shownId, showResult } from '../../state/choices/shown';
import { startCache, storedStartCache } from '../../state/reading/start-cache';
import { update } from '../../state/update';
import { act, buzz } from '../../state/writing/act';
import type { Reader } from '../../storage/reading/reader';
import { knackOf, splitOf } from './choices';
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

/** Until the party has been read again, the pool would otherwise jump back to its old size. */
function keepKnack({ who, intBonus, skilled }: Data<'dissection'>): void {
  const cache = structuredClone(startCache());
  Object.assign(cache?.party.find(({ id }) => id === who.id) ?? {}, { intBonus, dissector: skilled });
  update(storedStartCache, cache);
  unsavedKnack(who.id).value = undefined;
}

/** It reads the party for itself, since the screen may have been drawn from an older copy. */
export function roll(): Promise<void> {
  return act(
    async (journal) => {
      const [party, carcass] = await Promise.all([readParty(journal), readChosenCarcass(journal, nextCarcass().value)]);
      await warnOfSecondCut(journal, carcass);
      const member = activeMember(party);
      return rollDissection(journal, { who: member.id, ...knackOf(member).value, split: splitOf(member), carcass });
    },
    ({ id, data }) => {
      keepKnack(data);
      showResult('dissect', id);
      buzz(data.major?.result === 'crushed' ? 'harm' : 'roll');
    },
  );
}
