import type { ComponentChildren, VNode } from 'preact';
import type { SheetHandle } from '../state/navigation';
import { act } from '../state/writing/act';
import type { Action } from '../storage/journal';
import { Button } from '../ui/Button';
import { Sheet } from './Sheet';

interface FormSheetProps<Result> {
  handle: SheetHandle;
  title: string;
  /** Cleared when the sheet is saved or closed. */
  form: { clear(): void };
  save: Action<Result>;
  saveLabel?: string;
  /** For what is wrong with the form as a whole. A field's own `problem` blocks saving without this. */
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
    <Sheet handle={handle} title={title} form={form} actions={actions}>
      {children}
    </Sheet>
  );
}
