import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Bytes, parseShareText, type Share, unpackShare } from '../../exchange/share';
import { buzz } from '../../state/act';
import { type Report, useLongTask } from '../../state/progress';
import { Panel } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { Screen } from '../../widgets/Screen';
import { TextImport } from '../../widgets/TextImport';
import { SharePreview } from './SharePreview';
import { Viewfinder } from './Viewfinder';
import './share.css';

export function ScanScreen(): VNode {
  const task = useLongTask();
  const [share, setShare] = useState<Share>();
  async function open(packed: Bytes, report: Report): Promise<void> {
    setShare(await unpackShare(packed, (done, total) => report('Checking the share', done, total)));
    buzz('roll');
  }
  if (share) return <SharePreview share={share} onCancel={() => setShare(undefined)} />;
  return (
    <Screen title="Scan" back="log">
      <div class="columns">
        <Viewfinder onPacked={(packed) => task.run((report) => open(packed, report))} />
        <Panel title="Without the camera">
          <TextImport kind="share" task={task} onText={(text, report) => open(parseShareText(text), report)} />
          <Progress task={task} />
        </Panel>
      </div>
    </Screen>
  );
}
