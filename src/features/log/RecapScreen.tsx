import { Copy, Download, Table2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CSV_HEADER, csvRows } from '../../exchange/csv';
import { recapMarkdown } from '../../exchange/markdown';
import { dayInWords, timeOf } from '../../log/dates';
import { currentEvening, eveningsOf } from '../../log/evenings';
import { canSee } from '../../log/gate';
import { recapOf } from '../../log/recap';
import { download, fileName } from '../../platform/files';
import { draft } from '../../state/drafts';
import { useLongTask } from '../../state/progress';
import { useQuery } from '../../state/query';
import { campaign } from '../../state/store';
import { isGm } from '../../state/view';
import { BATCH } from '../../storage/schema';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Select } from '../../ui/Field';
import { Callout, Panel } from '../../ui/Panel';
import { copyText } from '../../widgets/copy';
import { Progress } from '../../widgets/Progress';
import { readNamer } from '../../widgets/pages';
import { Screen } from '../../widgets/Screen';
import './log.css';

const WHOLE = 'campaign';
const LINES_SHOWN = 40;

export function RecapScreen(): VNode {
  const form = draft('recap', { period: '', ownNotes: false });
  const task = useLongTask();
  const gm = isGm();
  const loaded = useQuery((reader) => Promise.all([reader.everything(), readNamer(reader)]));
  const { ownNotes } = form.value;
  // A note that nobody has made public leaves the phone only if its writer says so.
  const entries = useMemo(
    () => loaded?.[0].filter(({ entry }) => canSee(gm ? 'gm' : ownNotes ? 'player' : 'outsider', entry)) ?? [],
    [loaded, ownNotes],
  );
  const evenings = useMemo(() => eveningsOf(entries), [entries]);
  const evening =
    form.value.period === WHOLE
      ? undefined
      : (evenings.find(({ start }) => `${start}` === form.value.period) ?? currentEvening(evenings, Date.now()));
  const recap = useMemo(() => loaded && recapOf(evening?.entries ?? entries, loaded[1]), [entries, evening]);
  if (!loaded || !recap) {
    return (
      <Screen title="Recap" back="log">
        <progress aria-label="Reading the log" />
      </Screen>
    );
  }

  const { name } = campaign.value;
  const title = evening ? `${name}, ${dayInWords(evening.start)}` : name;
  const named = (what: string, extension: string): string =>
    fileName(`${gm ? 'GM secrets ' : ''}${what} ${name}`, extension);
  const markdown = (): string => recapMarkdown(title, recap, gm);
  const saveCsv = (): Promise<void> =>
    task.run(async (report) => {
      const pieces = [CSV_HEADER];
      for (let done = 0; done < entries.length; done += BATCH) {
        await report('Writing the log', done, entries.length);
        pieces.push(csvRows(entries.slice(done, done + BATCH), loaded[1]));
      }
      download(new File(pieces, named('log', 'csv'), { type: 'text/csv' }));
    });

  return (
    <Screen title="Recap" back="log">
      <div class="stack log">
        <Select
          label="Of"
          options={[
            [WHOLE, 'The whole campaign'],
            ...evenings.map(({ start }) => [`${start}`, `${dayInWords(start)}, from ${timeOf(start)}`] as const),
          ]}
          value={evening ? `${evening.start}` : WHOLE}
          onChange={(period) => form.set({ period })}
        />
        {gm && (
          <Callout tone="gold">
            <p>In GM view, exports include your secrets. Switch to player view for a copy to hand round.</p>
          </Callout>
        )}
        {!gm && loaded[0].some(({ entry, void: undone }) => entry.secrecy && entry.kind === 'note' && !undone) && (
          <Chip {...form.bind('ownNotes')}>Include this phone’s own notes</Chip>
        )}
        <div class="row even">
          <Button look="strong" icon={Copy} onClick={() => copyText(markdown())}>
            Copy recap
          </Button>
          <Button
            icon={Download}
            onClick={() => download(new File([markdown()], named('recap', 'md'), { type: 'text/markdown' }))}
          >
            Markdown
          </Button>
          <Button icon={Table2} onClick={saveCsv}>
            Whole log as CSV
          </Button>
        </div>
        <Progress task={task} />
        <p class="subhead">{recap.summary}</p>
        {recap.sections.map((section) => (
          <Panel key={section.title} title={section.title}>
            {section.lines.slice(0, LINES_SHOWN).map((line, index) => (
              <p key={index}>{line}</p>
            ))}
            {section.lines.length > LINES_SHOWN && (
              <p class="muted">And {section.lines.length - LINES_SHOWN} more in the export.</p>
            )}
          </Panel>
        ))}
      </div>
    </Screen>
  );
}
