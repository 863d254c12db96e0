import type { VNode } from 'preact';
import { present } from '../../log/text';
import { useQuery } from '../../state/reading/query';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { Answers } from './Answers';
import { withFactsOnly } from './guide';

export function GuideScreen(): VNode {
  const pages = useQuery(async (reader) => present((await reader.list('guide')).map(withFactsOnly)));
  return (
    <Screen title="Field guide" back="dissect">
      {pages?.length === 0 && (
        <p class="muted">
          Nothing yet. Put a die on Questions when you dissect, note the answer, and it collects here by type.
        </p>
      )}
      <div class="columns">
        {pages?.toReversed().map(({ id, type, answers }) => (
          <Panel key={id} title={type || 'Type not noted'}>
            <Answers answers={answers} />
          </Panel>
        ))}
      </div>
    </Screen>
  );
}
