import { Download, Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { canShareFiles, download, shareFile } from '../platform/files';
import { runTask } from '../state/notices';
import { Button } from '../ui/Button';

/** The two ways a file leaves the phone. It must be ready, since a share sheet opens only straight after a tap. */
export function SaveFile({ file, label, onSaved }: { file: File; label: string; onSaved?: () => void }): VNode {
  function save(): void {
    download(file);
    onSaved?.();
  }
  return (
    <>
      <Button icon={Download} onClick={save}>
        {label}
      </Button>
      {canShareFiles && (
        <Button icon={Send} onClick={() => runTask(async () => (await shareFile(file)) && onSaved?.())}>
          Send to…
        </Button>
      )}
    </>
  );
}
