import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { revealCarcass } from '../../actions/dissection/carcasses';
import { carcassLabel } from '../../log/folds/dissection';
import { LISTED } from '../../log/things/things';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { CarcassSheets } from './CarcassSheets';

const PAGE = 12;

/** For GM view only. */
export function PreparedCarcasses(): VNode {
  const editor = sheet('carcass');
  const { limit, more } = usePaging(PAGE);
  const carcasses = useQuery((reader) => reader.list('carcass', LISTED, limit), [limit]);
  return (
    <Panel title="Prepared carcasses" secret>
      {carcasses?.map((carcass) => (
        <div key={carcass.id} class="row">
          <span class="grow">{carcassLabel(carcass)}</span>
          {carcass.secrecy && (
            <Button
              label={`Reveal ${carcassLabel(carcass)}`}
              onClick={() => act((journal) => revealCarcass(journal, carcass.id))}
            >
              Reveal
            </Button>
          )}
          <Button label={`Edit ${carcassLabel(carcass)}`} onClick={() => editor.open(carcass.id)}>
            Edit
          </Button>
        </div>
      ))}
      {more(carcasses)}
      <Button icon={Plus} onClick={() => editor.open()}>
        Prepare a carcass
      </Button>
      <CarcassSheets />
    </Panel>
  );
}
