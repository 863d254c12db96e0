import { Refusal } from '../log/refusal';
import { notify, runTask } from '../state/notices';

export function copyText(text: string): Promise<void> {
  return runTask(async () => {
    if (!isSecureContext)
      throw new Refusal('Browsers allow copying only on https. Select the text, or save it as a file.');
    await navigator.clipboard.writeText(text);
    notify({ text: 'Copied.' });
  });
}
