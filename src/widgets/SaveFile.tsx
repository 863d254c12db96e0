import { effect } from '@preact/signals';
import { Download, type IconNode, Send } from 'lucide';
import type { VNode } from 'preact';
import { Refusal } from '../log/refusal';
import { canDownload, canShare, download, shareFiles } from '../platform/files';
import { dismissNotice, type Notice, notice, notify, runTask } from '../state/notices';
import { scope } from '../state/view';
import { Button } from '../ui/Button';

/** False if the share sheet was closed without saving or sending. */
async function handOver(file: File): Promise<boolean> {
  if (canDownload()) {
    download(file);
    return true;
  }
  if (!canShare([file])) throw new Refusal('Not saved: this phone’s share sheet will not take that file.');
  return shareFiles([file]);
}

/** The offer goes with the view that it was made in, since the file may hold secrets. */
function offerToSave(file: File): void {
  const madeIn = scope();
  const save = (): Promise<void> =>
    runTask(async () => (await handOver(file)) && notice.value === offer && dismissNotice());
  const offer: Notice = { text: 'The file is ready.', waits: true, action: { label: 'Save it', run: save } };
  notify(offer);
  const stopWatching = effect(() => {
    if (notice.value !== offer) stopWatching();
    else if (scope() !== madeIn) dismissNotice();
  });
}

/** Saves a file that has just been made, in the way that works on this phone. */
export function saveFile(file: File): Promise<void> {
  return runTask(() =>
    handOver(file).catch((error) => {
      // A share sheet opens only straight after a tap, and making the file took longer than that.
      if (error?.name === 'NotAllowedError') offerToSave(file);
      else throw error;
    }),
  );
}

interface SaveFileProps {
  file: File;
  label: string;
  icon?: IconNode;
  /** Called only once the file has been handed over. */
  onSaved?: () => void;
}

/** The ways a ready file can leave this phone. */
export function SaveFile({ file, label, icon = Download, onSaved }: SaveFileProps): VNode {
  const by = (way: () => Promise<boolean>) => () => runTask(async () => (await way()) && onSaved?.());
  return (
    <>
      <Button icon={icon} onClick={by(() => handOver(file))}>
        {label}
      </Button>
      {canDownload() && canShare([file]) && (
        <Button icon={Send} onClick={by(() => shareFiles([file]))}>
          Send to…
        </Button>
      )}
    </>
  );
}
