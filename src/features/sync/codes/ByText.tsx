import { ChevronDown, ChevronUp, Copy } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { refuseOversize } from '../../../exchange/archive';
import { fileName } from '../../../exchange/file-name';
import { CODE_VERSION, formatPacked, parsePacked } from '../../../exchange/packed';
import { readTextFile } from '../../../exchange/text-file';
import { campaign } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Field } from '../../../ui/forms/Field';
import { FileButton } from '../../../ui/forms/FileButton';
import { Icon } from '../../../ui/Icon';
import { Panel } from '../../../ui/Panel';
import { copyText } from '../../../widgets/copy';
import { SaveFile } from '../../../widgets/SaveFile';
import type { Inbox } from '../arrivals/inbox';
import type { ShownCode } from './shown-code';

/** `busy` holds it back while a code is being taken in, since this one is about to change. */
function GiveAsText({ code, busy }: { code: ShownCode; busy: boolean }): VNode {
  const [text, file] = useMemo(() => {
    const written = formatPacked({ version: CODE_VERSION, bytes: code.bytes });
    return [written, new File([written], fileName(`sync ${campaign.value.name}`, 'txt'), { type: 'text/plain' })];
  }, [code.bytes]);
  return (
    <fieldset class="row even" disabled={busy || !code.isCurrent}>
      <Button icon={Copy} onClick={() => copyText(text)}>
        Copy as text
      </Button>
      <SaveFile label="Save as a file" file={file} />
    </fieldset>
  );
}

function TakeAsText({ inbox }: { inbox: Inbox }): VNode {
  const [pasted, setPasted] = useState('');
  const open = (source: File | string): Promise<void> =>
    inbox.task.run(async (report) => {
      if (source instanceof File) refuseOversize(source.size, 'code');
      await report('Reading');
      const text = source instanceof File ? await readTextFile(source, 'Open it just as Bismuth saved it.') : source;
      await inbox.receive(parsePacked(text), report);
      setPasted((now) => (now === source ? '' : now));
    });
  return (
    <>
      <Field label="Paste a code" lines={2} value={pasted} onChange={setPasted} />
      <div class="row even">
        <Button look={pasted ? 'strong' : undefined} onClick={() => open(pasted)}>
          Read code
        </Button>
        <FileButton label="Open a file" onFile={open} />
      </div>
    </>
  );
}

const bringIntoView = (unfolded: HTMLElement | null): void => void unfolded?.scrollIntoView({ block: 'nearest' });

/** Codes as text and as files, folded away. With a `code` it gives as well as takes. */
export function NoCamera({ inbox, code }: { inbox: Inbox; code?: ShownCode }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        No camera
        <Icon shape={isOpen ? ChevronUp : ChevronDown} />
      </button>
      {isOpen && (
        <div ref={bringIntoView}>
          <Panel>
            {code && <GiveAsText code={code} busy={!!inbox.task.stage.value} />}
            <TakeAsText inbox={inbox} />
          </Panel>
        </div>
      )}
    </>
  );
}
