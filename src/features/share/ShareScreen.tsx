import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { readSlot } from '../../actions/lookup';
import { gatherShare, type ShareScope } from '../../actions/sharing';
import { LONGEST_CODE_SECONDS, PITCHES, secondsToSend } from '../../exchange/frames';
import { type Bytes, formatShareText, packShare } from '../../exchange/share';
import { routeLabel } from '../../log/folds/climbing';
import { carcassLabel } from '../../log/folds/dissection';
import { isListed } from '../../log/marks';
import { capitalised, plural } from '../../log/text';
import { LISTED, type Thing, type ThingType } from '../../log/things';
import { fileName } from '../../platform/files';
import { reportProblem } from '../../state/notices';
import { useLongTask } from '../../state/progress';
import { read } from '../../state/query';
import { campaign } from '../../state/store';
import type { Reader } from '../../storage/reader';
import { Button } from '../../ui/Button';
import { Chip, type Option } from '../../ui/Chip';
import { Select } from '../../ui/Field';
import { Callout } from '../../ui/Panel';
import { copyText } from '../../widgets/copy';
import { Progress } from '../../widgets/Progress';
import { SaveFile } from '../../widgets/SaveFile';
import { Screen } from '../../widgets/Screen';
import { AnimatedCode } from './AnimatedCode';
import './share.css';

const WHOLE_BY_DEFAULT_SECONDS = 15;
/** More entries than this never fit in that time, so a long log is not packed just to find out. */
const SURELY_TOO_MANY = 3000;
const MOST_OFFERED = 100;

interface Packed {
  /** "campaign", "evening", or a thing's type and id with a space between. */
  choice: string;
  bytes: Bytes;
  entries: number;
}

async function pack(choice: string): Promise<Packed> {
  const [type, id] = choice.split(' ');
  const scope = (id ? { type, id } : type) as ShareScope;
  const entries = await read((reader) => gatherShare(reader, scope, Date.now()), 'outsider');
  return {
    choice,
    bytes: await packShare({ from: campaign.value, entries }),
    entries: entries.filter(isListed).length,
  };
}

async function packDefault(): Promise<Packed> {
  const { next } = await read((reader) => reader.stretch({ limit: SURELY_TOO_MANY }), 'outsider');
  const whole = next ? undefined : await pack('campaign');
  return whole && secondsToSend(whole.bytes.length, PITCHES.fine) < WHOLE_BY_DEFAULT_SECONDS ? whole : pack('evening');
}

async function readThings(reader: Reader): Promise<Option<string>[]> {
  const offer = async <Type extends ThingType>(
    type: Type,
    label: (thing: Thing<Type>) => string,
  ): Promise<Option<string>[]> =>
    (await reader.shelf(type, LISTED, MOST_OFFERED)).map((thing) => [
      `${type} ${thing.id}`,
      `${capitalised(type)}: ${label(thing)}`,
    ]);
  const name = (thing: { name: string }): string => thing.name;
  const minor: Option<string>[] = (await readSlot(reader, 'minor')) ? [['table minor', 'Table: Minor components']] : [];
  return (
    await Promise.all([
      minor,
      offer('character', name),
      offer('machine', name),
      offer('carcass', carcassLabel),
      offer('table', name),
      offer('route', routeLabel),
    ])
  ).flat();
}

export function ShareScreen(): VNode {
  const task = useLongTask();
  const [packed, setPacked] = useState<Packed>();
  const [things, setThings] = useState<Option<string>[]>([]);
  const [coarse, setCoarse] = useState(false);
  const prepare = (packing: () => Promise<Packed>): Promise<void> =>
    task.run(async (report) => {
      await report('Packing the share');
      setPacked(await packing());
    });
  useEffect(() => {
    void prepare(packDefault);
    read(readThings, 'outsider').then(setThings, reportProblem);
  }, []);

  const text = useMemo(() => packed && formatShareText(packed.bytes), [packed]);
  const pitch = coarse ? PITCHES.coarse : PITCHES.fine;
  const seconds = packed ? secondsToSend(packed.bytes.length, pitch) : 0;
  return (
    <Screen title="Share" back="log">
      <Progress task={task} />
      {packed && text && (
        <div class="columns">
          {seconds <= LONGEST_CODE_SECONDS ? (
            <AnimatedCode packed={packed.bytes} pitch={pitch} />
          ) : (
            <Callout tone="gold">
              <p>As a code this would take over a minute. Send it as a file or as text, or share less.</p>
            </Callout>
          )}
          <div class="stack">
            <p>
              {plural(packed.entries, 'entry', 'entries')}, {seconds <= LONGEST_CODE_SECONDS && `about ${seconds} s, `}
              no secrets. On the other phones, open Log and tap Scan.
            </p>
            <Select
              label="What to share"
              options={[['campaign', 'The whole campaign'], ['evening', 'This evening'], ...things]}
              value={packed.choice}
              onChange={(choice) => prepare(() => pack(choice))}
            />
            <Chip value={coarse} onChange={setCoarse}>
              Slower and coarser, for a poor camera
            </Chip>
            <div class="row even">
              <Button icon={Copy} onClick={() => copyText(text)}>
                Copy as text
              </Button>
              <SaveFile
                label="Save as a file"
                file={new File([text], fileName(`share ${campaign.value.name}`, 'txt'), { type: 'text/plain' })}
              />
            </div>
          </div>
        </div>
      )}
    </Screen>
  );
}
