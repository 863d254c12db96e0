import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openSheets, type SheetHandle, sheet } from '../state/navigation';
import { notice } from '../state/notices';
import { Dialog } from '../ui/Dialog';
import { Obstacle } from '../ui/forms/Form';
import { Notices } from './Notices';

interface SheetProps {
  handle: SheetHandle;
  title: string;
  /** The draft that the sheet fills in. It is thrown away when the sheet is closed, in whatever way. */
  form?: { clear(): void };
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Sheet({ handle, title, form, actions, children }: SheetProps): VNode {
  const latestForm = useRef(form);
  latestForm.current = form;
  useLayoutEffect(
    () => () => {
      if (!sheet(handle.name).isOpen) latestForm.current?.clear();
    },
    [],
  );
  // An Undo that was on offer before the sheet opened would look as if it undid something in here.
  const earlier = useRef(notice.peek()).current;
  // Everything behind a modal dialog is inert, so the top one has to carry the notices.
  const onTop = openSheets.value.at(-1)?.name === handle.name;
  const footer = (
    <>
      {onTop && <Notices except={earlier?.action && !earlier.problem ? earlier : undefined} />}
      {actions && (
        <div class="sheet-foot row even">
          <Obstacle />
          {actions}
        </div>
      )}
    </>
  );
  return (
    <Dialog title={title} onClose={handle.close} footer={footer}>
      {children}
    </Dialog>
  );
}
