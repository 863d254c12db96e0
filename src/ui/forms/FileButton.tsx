import { FolderOpen } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../Button';

interface FileButtonProps {
  label: string;
  several?: boolean;
  onFile: (file: File, ...others: File[]) => Promise<unknown>;
}

/** Takes any file: a narrow `accept` greys out good ones on an iPhone. */
export function FileButton({ label, several, onFile }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  async function take(picker: HTMLInputElement): Promise<void> {
    const [file, ...others] = picker.files ?? [];
    if (file) await onFile(file, ...others);
    picker.value = '';
  }
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" multiple={several} hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
