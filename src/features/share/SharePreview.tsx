import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRule, type Share, withoutRules } from '../../exchange/share';
import type { Entry } from '../../log/entry';
import { isListed } from '../../log/marks';
import { plural, present } from '../../log/text';
import { wordsOf } from '../../log/words/describe';
import { asWritten } from '../../log/words/words';
import { remembered } from '../../platform/remembered';
import { noteStored } from '../../state/act';
import { takeMergeBack } from '../../state/merges';
import { go } from '../../state/navigation';
import { notify, reportProblem } from '../../state/notices';
import { useLongTask } from '../../state/progress';
import { campaign, campaigns, changeCampaigns, database, newCampaign } from '../../state/store';
import { merge, newTo } from '../../storage/bulk';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Select } from '../../ui/Field';
import { Panel } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { Screen } from '../../widgets/Screen';

const LINES_SHOWN = 8;

function Headlines({ entries }: { entries: readonly Entry[] }): VNode {
  return (
    <ul class="stack tight">
      {entries.slice(-LINES_SHOWN).map((entry) => (
        <li key={entry.id}>{wordsOf(entry, asWritten).headline}</li>
      ))}
      {entries.length > LINES_SHOWN && <li class="muted">And {entries.length - LINES_SHOWN} earlier.</li>}
    </ul>
  );
}

export function SharePreview({ share, onCancel }: { share: Share; onCancel: () => void }): VNode {
  const task = useLongTask();
  const usual = remembered<string>('phone', `merges-into.${share.from.id}`);
  const [fresh] = useState(() => newCampaign(share.from.name));
  const [chosen, choose] = useState(usual.value);
  const [takeRules, setTakeRules] = useState(false);
  const [news, setNews] = useState<Entry[]>();
  const target = [...campaigns.value, fresh].find(({ id }) => id === chosen) ?? campaign.value;

  useEffect(
    () => void database.read((tables) => newTo(tables, target.id, share.entries)).then(setNews, reportProblem),
    [target.id],
  );

  const story = news ? withoutRules(news) : [];
  const rules = news?.filter(isRule) ?? [];
  const listed = story.filter(isListed);
  const undos = story.filter(({ kind }) => kind === 'strike').length;

  const accept = (): Promise<void> =>
    task.run(async (report) => {
      const entries = takeRules ? (news ?? []) : story;
      const record = await changeCampaigns((tables) =>
        merge(
          tables,
          target,
          entries,
          { at: Date.now(), from: share.from.name },
          (done, total) => void report('Adding', done, total),
        ),
      );
      usual.value = target.id;
      campaign.value = target;
      noteStored();
      go('log');
      const action =
        record.entryIds.length > 0 ? { label: 'Take back', run: () => takeMergeBack(target.id, record) } : undefined;
      notify({ text: action ? `Added to ${target.name}.` : 'There was nothing new.', action });
    });

  return (
    <Screen title={`From ${share.from.name}`} back="log">
      <Select
        label="Campaign"
        options={[...campaigns.value.map(({ id, name }) => [id, name] as const), [fresh.id, 'A new campaign']]}
        value={target.id}
        onChange={choose}
      />
      {news && (
        <>
          <Panel
            title={present([
              plural(listed.length, 'new entry', 'new entries'),
              undos && plural(undos, 'undo or redo', 'undos and redos'),
            ]).join(', ')}
          >
            <Headlines entries={listed} />
            <p class="muted">
              {news.length > 0 ? 'Nothing of yours is changed or lost.' : 'You already have all of this.'}
            </p>
          </Panel>
          {rules.length > 0 && (
            <Panel title="House rules and tables">
              <Headlines entries={rules} />
              <Chip value={takeRules} onChange={setTakeRules}>
                Use these too
              </Chip>
            </Panel>
          )}
          <Progress task={task} />
          <div class="row even share-accept">
            <Button onClick={onCancel}>Cancel</Button>
            <Button look="strong" onClick={accept}>
              Add to {target === fresh ? 'a new campaign' : target.name}
            </Button>
          </div>
        </>
      )}
    </Screen>
  );
}
