import type { ComponentChildren, VNode } from 'preact';
import { act } from '../state/act';
import type { SheetHandle } from '../state/navigation';
import type { Action } from '../storage/journal';
import { Button } from '../ui/Button';
import { Sheet } from './Sheet';

interface FormSheetProps<Result> {
  handle: SheetHandle;
  title: string;
  /** Cleared once saved. Until then it is kept, even if the sheet is closed. */
  form: { clear(): void };
  save: Action<Result>;
  saveLabel?: string;
  invalid?: boolean;
  onSaved?: (result: Result) => void;
  /** Further buttons for the footer. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

export function FormSheet<Result>(props: FormSheetProps<Result>): VNode {
  const { handle, title, form, save, saveLabel = 'Save', invalid, onSaved, extra, children } = props;
  const submit = (): Promise<void> =>
    act(save, (result) => {
      form.clear();
      handle.close();
      onSaved?.(result);
    });
  const actions = (
    <>
      {extra}
      <Button look="strong" disabled={invalid} onClick={submit}>
        {saveLabel}
      </Button>
    </>
  );
  return (
    <Sheet handle={handle} title={title} actions={actions}>
      {children}
    </Sheet>
  );
}
