import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type SeatChoice, sheetOf } from '../../../actions/game/game';
import { Refusal } from '../../../log/refusal';
import { database, refreshCampaigns } from '../../../state/database';
import { notify, reportProblem } from '../../../state/notices';
import { useLongTask } from '../../../state/progress';
import { campaignId, newCampaign } from '../../../state/store';
import { APP_SURROUNDINGS } from '../../../state/writing/commit';
import type { Code } from '../../../sync/code';
import { joinGame, readSoloCampaigns, type SoloCampaign } from '../../../sync/join';
import { partyIn } from '../../../sync/survey';
import { Button } from '../../../ui/Button';
import { Chip } from '../../../ui/Chip';
import { Select } from '../../../ui/forms/Select';
import { Panel } from '../../../ui/Panel';
import { Progress } from '../../../widgets/Progress';
import { Screen } from '../../../widgets/Screen';
import { openGame } from './open-game';
import { NO_SEAT, type SeatForm, SeatPicker, seatIn } from './SeatPicker';

/**
 * For a long write that belongs to a form. The returned check throws once the form has gone, as it does at Cancel, and
 * throwing inside a transaction leaves nothing stored.
 */
function useCancelCheck(): () => void {
  const gone = useRef(false);
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  return () => {
    if (gone.current) throw new Refusal('Cancelled. Nothing was added.');
  };
}

interface JoinProps {
  invite: Code;
  onJoining: () => void;
  onCancel: () => void;
}

function Questions({ invite, onJoining, onCancel, solo }: JoinProps & { solo: SoloCampaign[] }): VNode {
  const task = useLongTask();
  const checkCancelled = useCancelCheck();
  const [hasJoined, setHasJoined] = useState(false);
  const [answers, setAnswers] = useState(NO_SEAT);
  const overlapping = solo.find(({ overlaps }) => overlaps);
  const [bringing, setBringing] = useState(!!overlapping);
  const [logId, setLogId] = useState(overlapping?.campaign.id ?? campaignId.value);
  const log = solo.find(({ campaign }) => campaign.id === logId) ?? solo[0];
  const brought = bringing ? log : undefined;

  const party = useMemo(() => partyIn(invite.entries), [invite]);
  const own = solo.map(({ campaign, party: characters }) => {
    const outside = characters.filter(({ id }) => !party.some((member) => member.id === id));
    return [`From ${campaign.name}, on this phone`, outside] as const;
  });
  const sheets = own.flatMap(([, characters]) => characters);
  const wanted = seatIn(answers, [...party, ...sheets]);

  /** A character whose log stays behind comes as a sheet alone. */
  function withSheet(choice: SeatChoice): SeatChoice {
    const sheet = sheets.find(({ id }) => id === answers.seat);
    const comesWithLog = brought?.party.some(({ id }) => id === answers.seat);
    return sheet && !comesWithLog ? { sheet: sheetOf(sheet) } : choice;
  }

  const join = (choice: SeatChoice): Promise<void> =>
    task.run(async (report) => {
      onJoining();
      await report('Joining');
      const game = await database.write(async (tables) => {
        const into = brought?.campaign ?? newCampaign(invite.game.name);
        const joined = await joinGame(tables, into, { invite, choice }, APP_SURROUNDINGS, (done, total) => {
          checkCancelled();
          void report('Joining', done, total);
        });
        checkCancelled();
        return joined;
      });
      setHasJoined(true);
      await refreshCampaigns();
      await openGame(game, 'dissect');
      notify({ text: `You are in ${game.name}. The others will see you at the next sync.` });
    });

  const actions = (
    <>
      <Button disabled={hasJoined} onClick={onCancel}>
        Cancel
      </Button>
      <Button
        look="main"
        disabled={typeof wanted === 'string'}
        onClick={() => typeof wanted !== 'string' && join(withSheet(wanted))}
      >
        Join
      </Button>
    </>
  );
  const form = { value: answers, set: (more: Partial<SeatForm>) => setAnswers((now) => ({ ...now, ...more })) };
  return (
    <Screen
      title={`Joining ${invite.game.name}`}
      action={actions}
      hint={typeof wanted === 'string' ? wanted : undefined}
    >
      <Progress task={task} />
      <div class="columns">
        <Panel title="Who are you?">
          <SeatPicker form={form} groups={[['In the party', party], ...own]} />
        </Panel>
        {log && (
          <Panel title="What you have played alone">
            <Chip value={bringing} onChange={setBringing}>
              Bring my log too
            </Chip>
            {bringing && solo.length > 1 && (
              <Select
                label="Which campaign"
                options={solo.map(({ campaign }) => [campaign.id, campaign.name])}
                value={log.campaign.id}
                onChange={setLogId}
              />
            )}
            <p class="muted">
              {bringing
                ? `All that is public in ${log.campaign.name} becomes part of the game, on every phone, for good.`
                : 'It stays on this phone, untouched. A character from it brings their sheet, and nothing else.'}
              {log.overlaps && ' It has entries in common with this game.'}
            </p>
          </Panel>
        )}
      </div>
    </Screen>
  );
}

export function JoinForm(props: JoinProps): VNode | null {
  const [solo, setSolo] = useState<SoloCampaign[]>();
  useEffect(
    () => void database.read((tables) => readSoloCampaigns(tables, props.invite)).then(setSolo, reportProblem),
    [props.invite],
  );
  return solo ? <Questions {...props} solo={solo} /> : null;
}
