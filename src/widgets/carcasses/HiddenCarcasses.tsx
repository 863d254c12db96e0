import { Eye, Plus } from 'lucide';
import type { VNode } from 'preact';
import { revealCarcass } from '../../actions/dissection/carcasses';
import { carcassLabel } from '../../log/folds/dissection';
import { LISTED, type Thing } from '../../log/things/things';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import type { Reader } from '../../storage/reading/reader';
import { Button } from '../../ui/Button';
import { CarcassSheets } from './CarcassSheets';

const NEWEST = 6;

/** Those in a level are revealed from their rooms, on Prep. */
async function readLoose(reader: Reader): Promise<Thing<'carcass'>[]> {
  const hidden = (await reader.list('carcass', LISTED, NEWEST)).filter(({ secrecy }) => secrecy);
  const rooms = await Promise.all(hidden.map(({ id }) => reader.list('room', id)));
  return hidden.filter((_, index) => rooms[index]?.length === 0);
}

/** What the GM has just prepared, beside the chips of those that can be cut. For GM view only. */
export function HiddenCarcasses(): VNode {
  const carcasses = useQuery(readLoose);
  return (
    <div class="row">
      {carcasses?.map((carcass) => (
        <Button
          key={carcass.id}
          icon={Eye}
          label={`Reveal ${carcassLabel(carcass)}`}
          onClick={() => act((journal) => revealCarcass(journal, carcass.id))}
        >
          {carcassLabel(carcass)}
        </Button>
      ))}
      <Button look="quiet" icon={Plus} onClick={() => sheet('carcass').open()}>
        Prepare a carcass
      </Button>
      <CarcassSheets />
    </div>
  );
}
