import { NotebookText } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Carcass } from '../../actions/dissection';
import { carcassLabel } from '../../log/folds/dissection';
import { nameKey } from '../../log/text';
import { LISTED } from '../../log/things';
import { nextCarcass } from '../../state/carcass';
import { useQuery } from '../../state/query';
import { isGm } from '../../state/view';
import { Button, LinkButton } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { Panel } from '../../ui/Panel';
import { PreparedCarcasses } from '../../widgets/on-demand';
import { Answers } from './Answers';

export const NO_CARCASS: Carcass = { name: '', type: '' };
const MOST_OFFERED = 12;

export function CarcassPanel({ cutBefore }: { cutBefore: boolean }): VNode {
  const carcass = nextCarcass().value ?? NO_CARCASS;
  const choose = (next: Carcass): void => {
    nextCarcass().value = next;
  };
  const [prepared = [], pages = []] =
    useQuery((reader) =>
      Promise.all([reader.shelf('carcass', LISTED, MOST_OFFERED), reader.shelf('guide', LISTED, MOST_OFFERED)]),
    ) ?? [];
  const known = useQuery(
    async (reader) => (carcass.type.trim() ? reader.thing('guide', nameKey(carcass.type)) : undefined),
    [carcass.type],
  );
  const revealed = prepared.filter((other) => !other.secrecy);
  const guideLink = (
    <LinkButton to="guide" look="quiet" icon={NotebookText}>
      Field guide
    </LinkButton>
  );

  return (
    <>
      <Panel title="Carcass" aside={guideLink}>
        {revealed.length > 0 && (
          <div class="row">
            {revealed.map(({ id, name, type }) => (
              <Chip key={id} value={carcass.id === id} onChange={(on) => choose(on ? { id, name, type } : NO_CARCASS)}>
                {carcassLabel({ name, type })}
              </Chip>
            ))}
          </div>
        )}
        <div class="row even">
          <Field
            label="Name"
            placeholder="optional"
            value={carcass.name}
            onChange={(name) => choose({ name, type: carcass.type })}
          />
          <Field
            label="Type"
            placeholder="gun drone"
            suggestions={pages.map((page) => page.type)}
            value={carcass.type}
            onChange={(type) => choose({ name: carcass.name, type })}
          />
        </div>
        {cutBefore && (
          <Button onClick={() => choose({ name: '', type: carcass.type })}>Next carcass of this type</Button>
        )}
        {known && (
          <div>
            <h3 class="label">Known of {known.type}</h3>
            <Answers answers={known.answers} />
          </div>
        )}
      </Panel>
      {isGm() && <PreparedCarcasses />}
    </>
  );
}
