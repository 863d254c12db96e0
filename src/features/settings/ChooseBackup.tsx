import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { FileButton } from '../../ui/FileButton';

/** Takes a backup from files of any name, or from pasted text. */
export function ChooseBackup({ onChosen }: { onChosen: (...files: File[]) => Promise<void> }): VNode {
  const [pasted, setPasted] = useState('');
  return (
    <>
      <FileButton label="Open a backup file" several onFile={onChosen} />
      <Field label="Or paste a backup" lines={2} value={pasted} onChange={setPasted} />
      {pasted && (
        <Button look="strong" onClick={() => onChosen(new File([pasted], 'Pasted text'))}>
          Read pasted text
        </Button>
      )}
    </>
  );
}
