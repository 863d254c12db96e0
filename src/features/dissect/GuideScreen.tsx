import type { VNode } from 'preact';
import { useQuery } from '../../state/query';
import { Facts, Panel } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';

export function GuideScreen(): VNode {
  const pages = useQuery((reader) => reader.shelf('guide'));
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
            <Facts facts={answers.map(({ question, answer }) => [question, answer])} />
          </Panel>
        ))}
      </div>
    </Screen>
  );
}
