import { useSignal } from '@preact/signals';
import { Check, Download } from 'lucide';
import type { VNode } from 'preact';
import { canShare, download, shareFiles } from '../../platform/files';
import { isIphone } from '../../platform/install';
import { runTask } from '../../state/notices';
import { Button } from '../../ui/Button';
import { SaveFile } from '../../widgets/SaveFile';

/** Chrome drops downloads that come more than ten to the second. */
const BETWEEN_DOWNLOADS_MS = 300;

async function downloadEach(files: File[]): Promise<boolean> {
  for (const file of files) {
    download(file);
    await new Promise((resume) => setTimeout(resume, BETWEEN_DOWNLOADS_MS));
  }
  return true;
}

/** The files of a backup, together or one by one. `onSaved` waits until every one has been handed over. */
export function SaveParts({ files, onSaved }: { files: File[]; onSaved: () => void }): VNode {
  const unsaved = useSignal(files);

  function noteSaved(saved: File[]): void {
    unsaved.value = unsaved.value.filter((file) => !saved.includes(file));
    if (unsaved.value.length === 0) onSaved();
  }

  // An iPhone asks about each download, so there the share sheet takes them all at once.
  const together = isIphone() ? canShare(files) && shareFiles : downloadEach;
  const left = unsaved.value.length;
  return (
    <>
      {together && (
        <Button
          look="strong"
          icon={Download}
          onClick={() => runTask(async () => (await together(files)) && noteSaved(files))}
        >
          Save all {files.length} parts
        </Button>
      )}
      {together === downloadEach && <p class="muted">If the browser asks, allow several downloads.</p>}
      {files.map((file, index) => (
        <div key={file.name} class="row even">
          <SaveFile
            file={file}
            label={`Part ${index + 1}`}
            icon={unsaved.value.includes(file) ? Download : Check}
            onSaved={() => noteSaved([file])}
          />
        </div>
      ))}
      <p aria-live="polite">{left > 0 ? `${left} of ${files.length} still to save.` : 'Every part is saved.'}</p>
    </>
  );
}
