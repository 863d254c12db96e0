import { rollDissection } from '../../actions/dissection/dissection';
import { readParty } from '../../actions/party/party';
import { nextCarcass } from '../../state/choices/carcass';
import { activeMember, unsavedKnack } from '../../state/choices/character';
import { showResult } from '../../state/choices/shown';
import { act, buzz } from '../../state/writing/act';
import { knackOf, splitOf } from './choices';
import { readSlab } from './slab';

/** It reads the party for itself, since the screen may have been drawn from an older copy. */
export function roll(): Promise<void> {
  return act(
    async (journal) => {
      const [party, carcass] = await Promise.all([readParty(journal), readSlab(journal, nextCarcass().value)]);
      const member = activeMember(party);
      return rollDissection(journal, { who: member.id, ...knackOf(member).value, split: splitOf(member), carcass });
    },
    ({ id, data }) => {
      unsavedKnack(data.who.id).value = undefined;
      showResult('dissect', id);
      buzz(data.major?.result === 'crushed' ? 'harm' : 'roll');
    },
  );
}
