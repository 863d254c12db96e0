import type { ComponentChildren, VNode } from 'preact';
import { openSheets, type SheetHandle } from '../state/navigation';
import { Dialog } from '../ui/Dialog';
import { Notices } from './Notices';

interface SheetProps {
  handle: SheetHandle;
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Sheet({ handle, title, actions, children }: SheetProps): VNode {
  // Everything behind a modal dialog is inert, so the top one has to carry the notices.
  const onTop = openSheets.value.at(-1)?.name === handle.name;
  const footer = (
    <>
      {onTop && <Notices />}
      {actions && <div class="sheet-foot row even">{actions}</div>}
    </>
  );
  return (
    <Dialog title={title} onClose={handle.close} footer={footer}>
      {children}
    </Dialog>
  );
}
