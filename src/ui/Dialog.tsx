import { X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import { Form } from './forms/Form';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Stays in view at the bottom. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A bottom sheet, open for as long as it is mounted. */
export function Dialog({ title, onClose, footer, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // Closing throws typing away, which a stray tap beside the sheet must not do.
  const typedIn = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it properly hands focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onInput={() => {
        typedIn.current = true;
      }}
      onClick={(event) => event.target === dialog.current && !typedIn.current && onClose()}
    >
      <Form>
        <div class="sheet-head">
          <h2 id={titleId}>{title}</h2>
          <Button look="quiet" icon={X} label="Close" onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body stack" tabIndex={0}>
          {children}
        </div>
        {footer}
      </Form>{' '}
    </dialog>
  );
}
