import type { VNode } from 'preact';
import { present } from '../../../log/text';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { Item } from '../../../ui/Item';
import { Panel } from '../../../ui/Panel';
import { Screen } from '../../../widgets/Screen';
import { CorrectionSheet } from './CorrectionSheet';
import { withFactsOnly } from './guide';

export function GuideScreen(): VNode {
  const pages = useQuery(async (reader) => present((await reader.list('guide')).map(withFactsOnly)));
  const correction = sheet('correction');
  const open = pages
    ?.flatMap((page) => page.answers.map((noted) => ({ page, noted })))
    .find(({ noted }) => noted.by === correction.subject);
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
            <ul class="guide-page">
              {answers.map(({ by, question, answer }) => (
                <Item key={by} title={question} detail={answer} onOpen={() => correction.open(by)} />
              ))}
            </ul>
          </Panel>
        ))}
      </div>
      {!!pages?.length && <p class="muted">Tap an answer to correct it.</p>}
      {open && <CorrectionSheet {...open} />}
    </Screen>
  );
}
