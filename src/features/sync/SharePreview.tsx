import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRule, type Share } from '../../exchange/share';
import type { Entry } from '../../log/entry';
import { canSee } from '../../log/gate';
import { isListed } from '../../log/marks';
import { plural } from '../../log/text';
import { changeCampaigns, database } from '../../state/database';
import { takeMergeBack } from '../../state/merges';
import { go } from '../../state/navigation';
import { notify, reportProblem } from '../../state/notices';
import { useLongTask } from '../../state/progress';
import { campaign, campaigns, newCampaign } from '../../state/store';
import { viewer } from '../../state/view';
import { noteStored } from '../../state/writing/act';
import { merge } from '../../storage/merges';
import type { Campaign } from '../../storage/schema';
import { type Preview, previewShare, readTargets } from '../../sync/old-shares';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Panel } from '../../ui/Panel';
import { Select } from '../../ui/Select';
import { Progress } from '../../widgets/Progress';
import { Screen } from '../../widgets/Screen';
import { useCancelCheck } from './cancel';
import { Headlines } from './Headlines';

const LINES_SHOWN = 8;

/** Every one is named, however many there are. */
function Changes({ preview }: { preview: Preview }): VNode {
  const seen = (entries: Entry[]): Entry[] => entries.filter((entry) => canSee(viewer(), entry));
  const [undone, redone, erased] = [seen(preview.undone), seen(preview.redone), preview.erased];
  if (undone.length + redone.length + erased.length === 0) {
    return <p class="muted">It undoes and erases nothing that you have.</p>;
  }
  return (
    <Panel title="It changes what you have">
      <Headlines entries={undone} prefix="Undoes" />
      <Headlines entries={redone} prefix="Redoes" />
      <Headlines entries={erased} prefix="Erases" />
      {erased.length > 0 && (
        <p class="muted">Take back returns your own notes. One that came in an earlier share is erased for good.</p>
      )}
    </Panel>
  );
}

/** Shares that 1.0 wrote. Several that were pasted together are added, and taken back, as one. */
export function SharePreview({ shares, onCancel }: { shares: readonly Share[]; onCancel: () => void }): VNode {
  const task = useLongTask();
  const checkCancelled = useCancelCheck();
  const from = [...new Set(shares.map((share) => share.from.name))].join(' and ');
  const sender = shares[0]?.from.id ?? '';
  const [fresh] = useState(() => newCampaign(shares[0]?.from.name ?? from));
  const [targets, setTargets] = useState<Campaign[]>();
  const [chosen, choose] = useState<string>();
  const [takeRules, setTakeRules] = useState(false);
  const [answer, setAnswer] = useState<Preview & { asked: string }>();
  const target = targets && ([...targets, fresh].find(({ id }) => id === chosen) ?? fresh);
  const asked = JSON.stringify([target?.id, takeRules]);
  const preview = answer?.asked === asked ? answer : undefined;

  useEffect(() => {
    database
      .read((tables) => readTargets(tables, campaigns.value, sender))
      .then(({ solo, usual }) => {
        choose(usual ?? campaign.value.id);
        setTargets(solo);
      }, reportProblem);
  }, []);
  useEffect(() => {
    if (!target) return undefined;
    let wanted = true;
    database
      .read((tables) => previewShare(tables, target.id, shares, takeRules))
      .then((found) => wanted && setAnswer({ ...found, asked }), reportProblem);
    return () => {
      wanted = false;
    };
  }, [asked]);

  const accept = (into: Campaign, { entries }: Preview): Promise<void> =>
    task.run(async (report) => {
      const about = { at: Date.now(), from, sender, openBefore: campaign.value.id };
      const record = await changeCampaigns(async (tables) => {
        const merged = await merge(tables, into, entries, about, (done, total) => {
          checkCancelled();
          void report('Adding', done, total);
        });
        checkCancelled();
        return merged;
      });
      campaign.value = into;
      noteStored();
      go('log');
      notify({
        text: `Added to ${into.name}.`,
        action: { label: 'Take back', run: () => takeMergeBack(into.id, record) },
      });
    });

  const listed = preview?.fresh.filter((entry) => isListed(entry) && !isRule(entry)) ?? [];
  const actions = target && (
    <>
      <Button onClick={onCancel}>Cancel</Button>
      <Button look="strong" disabled={!preview?.fresh.length} onClick={() => preview && accept(target, preview)}>
        Add to {target === fresh ? 'a new campaign' : target.name}
      </Button>
    </>
  );
  return (
    <Screen title={`From ${from}`} action={actions}>
      <p class="muted">A share from Bismuth 1.0 goes into a solo campaign, which you can later bring to a game.</p>
      <Progress task={task} />
      {target && (
        <Select
          label="Campaign"
          options={[...targets.map(({ id, name }) => [id, name] as const), [fresh.id, 'A new campaign']]}
          value={target.id}
          onChange={choose}
        />
      )}
      {preview && (
        <>
          {preview.fresh.length > 0 && <Changes preview={preview} />}
          <Panel title={plural(listed.length, 'new entry', 'new entries')}>
            <Headlines entries={listed} most={LINES_SHOWN} />
            {preview.fresh.length + preview.rules.length === 0 && <p class="muted">You already have all of this.</p>}
          </Panel>
        </>
      )}
      {!!answer?.rules.length && (
        <Panel title="House rules and tables">
          <Headlines entries={answer.rules} most={LINES_SHOWN} />
          <Chip value={takeRules} onChange={setTakeRules}>
            Use these too
          </Chip>
        </Panel>
      )}
    </Screen>
  );
}
