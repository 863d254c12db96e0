import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ArchiveKind, refuseOversize } from '../exchange/archive';
import { readTextFile } from '../exchange/text-file';
import type { LongTask, Report } from '../state/progress';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FileButton } from '../ui/FileButton';

interface TextImportProps {
  kind: ArchiveKind;
  task: LongTask;
  onText: (text: string, report: Report) => Promise<void>;
}

/** Takes a backup or a share from a file of any name, or from pasted text. */
export function TextImport({ kind, task, onText }: TextImportProps): VNode {
  const [pasted, setPasted] = useState('');
  const open = (source: File | string): Promise<void> =>
    task.run(async (report) => {
      if (source instanceof File) refuseOversize(source.size, kind);
      await report(`Reading the ${kind}`);
      await onText(
        source instanceof File ? await readTextFile(source, `Open the ${kind} just as Bismuth saved it.`) : source,
        report,
      );
      setPasted('');
    });
  return (
    <>
      <FileButton label={`Open a ${kind} file`} onFile={open} />
      <Field label={`Or paste a ${kind}`} lines={2} value={pasted} onChange={setPasted} />
      {pasted && (
        <Button look="strong" onClick={() => open(pasted)}>
          Read pasted text
        </Button>
      )}
    </>
  );
}
