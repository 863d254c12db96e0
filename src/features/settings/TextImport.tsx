import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ArchiveKind, refuseOversize } from '../../exchange/archive';
import { readTextFile } from '../../exchange/text-file';
import type { LongTask, Report } from '../../state/progress';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { FileButton } from '../../ui/FileButton';

/** Text that is read only when it is needed. */
export interface TextSource {
  name?: string;
  read(): Promise<string>;
}

interface TextImportProps {
  kind: ArchiveKind;
  task: LongTask;
  onText: (text: string, report: Report) => Promise<void>;
  /** With this, several files can be chosen at once. */
  onSeveral?: (sources: TextSource[], report: Report) => Promise<void>;
}

/** Takes a backup or a share from a file of any name, or from pasted text. */
export function TextImport({ kind, task, onText, onSeveral }: TextImportProps): VNode {
  const [pasted, setPasted] = useState('');
  function sourceOf(file: File): TextSource {
    refuseOversize(file.size, kind);
    return { name: file.name, read: () => readTextFile(file, `Open the ${kind} just as Bismuth saved it.`) };
  }
  const open = (given: File | string, ...others: File[]): Promise<void> =>
    task.run(async (report) => {
      await report(`Reading the ${kind}`);
      if (typeof given === 'string') await onText(given, report);
      else if (onSeveral) await onSeveral([given, ...others].map(sourceOf), report);
      else await onText(await sourceOf(given).read(), report);
      setPasted('');
    });
  return (
    <>
      <FileButton label={`Open a ${kind} file`} several={!!onSeveral} onFile={open} />
      <Field label={`Or paste a ${kind}`} lines={2} value={pasted} onChange={setPasted} />
      {pasted && (
        <Button look="strong" onClick={() => open(pasted)}>
          Read pasted text
        </Button>
      )}
    </>
  );
}
