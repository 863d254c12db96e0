import { type Signal, useSignal } from '@preact/signals';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import './form.css';

const InvalidFields = createContext<Signal<{ label: string }[]> | undefined>(undefined);

/** Every screen and sheet is one. While a field in it is invalid, nothing in it submits. */
export function Form({ children }: { children: ComponentChildren }): VNode {
  return <InvalidFields.Provider value={useSignal([])}>{children}</InvalidFields.Provider>;
}

/** Tells the form around a field whether it is invalid, for as long as the field is on show. */
export function useValidity(label: string, invalid: boolean): void {
  const fields = useContext(InvalidFields);
  useLayoutEffect(() => {
    if (!fields || !invalid) return;
    const field = { label };
    fields.value = [...fields.value, field];
    return () => {
      fields.value = fields.value.filter((other) => other !== field);
    };
  }, [label, invalid]);
}

/** Why the form around a control cannot be submitted, if it cannot. */
export function useObstacle(): string | undefined {
  const field = useContext(InvalidFields)?.value[0];
  return field && `Fix “${field.label}” first`;
}

/** A line beside the form's action, since the invalid field may be scrolled out of sight. */
export function Obstacle({ otherwise }: { otherwise?: string }): VNode | null {
  const text = useObstacle() ?? otherwise;
  return text ? (
    <p class="obstacle" aria-live="polite">
      {text}
    </p>
  ) : null;
}
