import { NotebookText } from 'lucide';
import type { VNode } from 'preact';
import { nameKey } from '../../log/text';
import { nextCarcass } from '../../state/choices/carcass';
import { useQuery } from '../../state/reading/query';
import { LinkButton } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { extra } from '../../widgets/extras';
import { Answers } from './guide/Answers';
import { withFactsOnly } from './guide/guide';

const InstallOffer = extra(async () => (await import('../../widgets/install/InstallOffer')).InstallOffer);

/** What the party has learned of the type that is being cut. */
function CarcassPanel(): VNode | null {
  const type = nextCarcass().value?.type.trim();
  const found = useQuery(
    async (reader) => ({ known: type ? withFactsOnly(await reader.thing('guide', nameKey(type))) : undefined }),
    [type],
    'player',
  );
  if (!found) return null;
  const { known } = found;
  const guideLink = (
    <LinkButton to="guide" look="quiet" icon={NotebookText}>
      Field guide
    </LinkButton>
  );

  return (
    <Panel title={known ? `Known of ${known.type}` : 'What you know'} aside={guideLink}>
      {known && <Answers answers={known.answers} />}
    </Panel>
  );
}

export function BelowStakes(): VNode {
  return (
    <>
      <CarcassPanel />
      <InstallOffer dismissible />
    </>
  );
}
