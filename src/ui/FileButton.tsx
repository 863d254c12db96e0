import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button';

/** Takes any file: a narrow `accept` greys out good ones on an iPhone. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => Promise<unknown> }): VNode {
  const input = useRef<HTMLInputElement>(null);
  async function take(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (file) await onFile(file);
    picker.value = '';
  }
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
