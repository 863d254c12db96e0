import { Copy, Download, Table2 } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Period, readCast, readStint } from '../../actions/log/recap';
import { fileName } from '../../exchange/file-name';
import { recapMarkdown } from '../../exchange/markdown';
import { dayInWords, timeOf } from '../../log/dates';
import { canSee } from '../../log/gate';
import { recapOf } from '../../log/recap/recap';
import { path } from '../../state/navigation';
import { useLongTask } from '../../state/progress';
import { useQuery } from '../../state/reading/query';
import { campaign } from '../../state/store';
import { isGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Select } from '../../ui/forms/Select';
import { Callout } from '../../ui/Panel';
import { copyText } from '../../widgets/copy';
import { Progress } from '../../widgets/Progress';
import { saveFile } from '../../widgets/SaveFile';
import { Screen } from '../../widgets/Screen';
import { Story } from './Story';
import { saveCsv } from './save-csv';
import './log.css';

const PERIODS = { latest: 'The latest evening', campaign: 'The whole campaign', earlier: 'An earlier evening' };

function exportName(what: string, extension: string): string {
  return fileName(`${isGm() ? 'GM secrets ' : ''}${what} ${campaign.value.name}`, extension);
}

export function RecapScreen(): VNode {
  const [period, setPeriod] = useState<Period>('latest');
  const [ownNotes, setOwnNotes] = useState(false);
  const [withDice, setWithDice] = useState(false);
  const task = useLongTask();
  const gm = isGm();
  // A note that nobody has made public leaves the phone only if its writer says so.
  const audience = gm ? 'gm' : ownNotes ? 'player' : 'outsider';
  const answer = useQuery(
    async (reader) => {
      const nameOf = await readCast(reader);
      return { period, nameOf, ...(await readStint(reader, period, nameOf, Date.now())) };
    },
    [period],
  );
  const stint = answer?.period === period ? answer : undefined;
  const recap = useMemo(() => {
    if (!stint) return undefined;
    const included = stint.entries.filter(({ entry }) => canSee(audience, entry));
    return recapOf(included, stint.nameOf, { withDice, leftOff: stint.leftOff, now: Date.now() });
  }, [stint, audience, withDice]);
  const title = `${campaign.value.name}${stint?.start ? `, ${dayInWords(stint.start)}` : ''}`;

  const exports = recap && (
    <>
      <Button
        icon={Download}
        onClick={() =>
          saveFile(new File([recapMarkdown(title, recap, gm)], exportName('recap', 'md'), { type: 'text/markdown' }))
        }
      >
        Markdown
      </Button>
      <div class="row even grow">
        <Button look="strong" icon={Copy} onClick={() => copyText(recapMarkdown(title, recap, gm))}>
          Copy recap
        </Button>
      </div>
    </>
  );
  return (
    <Screen title="Recap" back="log" action={exports}>
      <div class="stack log">
        <Select
          bare
          label="Of"
          options={Object.entries(PERIODS)}
          value={typeof period === 'string' ? period : 'earlier'}
          onChange={(chosen) => setPeriod(chosen === 'latest' || chosen === 'campaign' ? chosen : {})}
        />
        {typeof period !== 'string' && answer?.start && (
          <Select
            label="Evening"
            options={answer.starts.map((start) => [`${start}`, `${dayInWords(start)}, ${timeOf(start)}`])}
            value={`${period.start ?? answer.start}`}
            onChange={(start) => setPeriod({ start: Number(start) })}
          />
        )}
        {gm && (
          <Callout tone="gold">
            <p>In GM view, exports include your secrets. Switch to player view for a copy to hand round.</p>
          </Callout>
        )}
        {recap ? (
          <Story {...recap} endFirst={path.value[1] === 'left-off'} />
        ) : (
          <progress aria-label="Reading the log" />
        )}
        <div class="row even">
          <Chip value={withDice} onChange={setWithDice}>
            Include tray and table rolls
          </Chip>
          {!gm && (
            <Chip value={ownNotes} onChange={setOwnNotes}>
              Include this phone’s own notes
            </Chip>
          )}
          <Button
            icon={Table2}
            onClick={() => task.run((report) => saveCsv(exportName('log', 'csv'), audience, report))}
          >
            Whole log as CSV
          </Button>
        </div>
        <Progress task={task} />
      </div>
    </Screen>
  );
}
