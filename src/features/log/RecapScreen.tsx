import { Copy, Download, Table2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readEvening } from '../../actions/evening';
import { recapMarkdown } from '../../exchange/markdown';
import { dayInWords, timeOf } from '../../log/dates';
import type { Standing } from '../../log/entry';
import { eveningsOf } from '../../log/evenings';
import { canSee } from '../../log/gate';
import { type Recap, recapOf } from '../../log/recap';
import { fileName } from '../../platform/files';
import { useLongTask } from '../../state/progress';
import { useQuery } from '../../state/query';
import { campaign } from '../../state/store';
import { isGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Select } from '../../ui/Field';
import { Callout, Panel } from '../../ui/Panel';
import { copyText } from '../../widgets/copy';
import { Progress } from '../../widgets/Progress';
import { readNamer } from '../../widgets/pages';
import { saveFile } from '../../widgets/SaveFile';
import { Screen } from '../../widgets/Screen';
import { saveCsv } from './save-csv';
import './log.css';

const PERIODS = { latest: 'The latest evening', campaign: 'The whole campaign', earlier: 'An earlier evening' };
const LINES_SHOWN = 40;

function exportName(what: string, extension: string): string {
  return fileName(`${isGm() ? 'GM secrets ' : ''}${what} ${campaign.value.name}`, extension);
}

function Sections({ summary, sections }: Recap): VNode {
  return (
    <>
      <p class="subhead">{summary}</p>
      {sections.map(({ title, lines }) => (
        <Panel key={title} title={title}>
          {lines.slice(0, LINES_SHOWN).map((line, index) => (
            <p key={index}>{line}</p>
          ))}
          {lines.length > LINES_SHOWN && <p class="muted">And {lines.length - LINES_SHOWN} more in the export.</p>}
        </Panel>
      ))}
    </>
  );
}

export function RecapScreen(): VNode {
  const [period, setPeriod] = useState('latest');
  const [start, setStart] = useState('');
  const [ownNotes, setOwnNotes] = useState(false);
  const task = useLongTask();
  const gm = isGm();
  // A note that nobody has made public leaves the phone only if its writer says so.
  const audience = gm ? 'gm' : ownNotes ? 'player' : 'outsider';
  const whole = period !== 'latest';
  const answer = useQuery(
    async (reader) => ({
      whole,
      nameOf: await readNamer(reader),
      log: await (whole ? reader.everything() : readEvening(reader, Date.now())),
    }),
    [whole],
  );
  const loaded = answer?.whole === whole ? answer : undefined;
  const evenings = useMemo(() => eveningsOf(loaded?.log ?? [], Date.now()), [loaded]);
  const evening =
    period === 'campaign' ? undefined : (evenings.find((each) => `${each.start}` === start) ?? evenings[0]);
  const isIncluded = ({ entry }: Standing): boolean => canSee(audience, entry);
  const recap = useMemo(
    () => loaded && recapOf((evening?.entries ?? loaded.log).filter(isIncluded), loaded.nameOf),
    [loaded, evening, audience],
  );
  const title = `${campaign.value.name}${evening ? `, ${dayInWords(evening.start)}` : ''}`;

  return (
    <Screen title="Recap" back="log">
      <div class="stack log">
        <Select label="Of" options={Object.entries(PERIODS)} value={period} onChange={setPeriod} />
        {period === 'earlier' && evening && (
          <Select
            label="Evening"
            options={evenings.map((each) => [`${each.start}`, `${dayInWords(each.start)}, ${timeOf(each.start)}`])}
            value={`${evening.start}`}
            onChange={setStart}
          />
        )}
        {gm ? (
          <Callout tone="gold">
            <p>In GM view, exports include your secrets. Switch to player view for a copy to hand round.</p>
          </Callout>
        ) : (
          <Chip value={ownNotes} onChange={setOwnNotes}>
            Include this phone’s own notes
          </Chip>
        )}
        {recap ? (
          <div class="row even">
            <Button look="strong" icon={Copy} onClick={() => copyText(recapMarkdown(title, recap, gm))}>
              Copy recap
            </Button>
            <Button
              icon={Download}
              onClick={() =>
                saveFile(
                  new File([recapMarkdown(title, recap, gm)], exportName('recap', 'md'), { type: 'text/markdown' }),
                )
              }
            >
              Markdown
            </Button>
            <Button
              icon={Table2}
              onClick={() => task.run((report) => saveCsv(exportName('log', 'csv'), audience, report))}
            >
              Whole log as CSV
            </Button>
          </div>
        ) : (
          <progress aria-label="Reading the log" />
        )}
        <Progress task={task} />
        {recap && <Sections {...recap} />}
      </div>
    </Screen>
  );
}
