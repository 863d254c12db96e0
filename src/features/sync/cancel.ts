import { useLayoutEffect, useRef } from 'preact/hooks';
import { Refusal } from '../../log/refusal';

/**
 * For a long write that belongs to a form. The returned check throws once the form has gone, as it does at Cancel, and
 * throwing inside a transaction leaves nothing stored.
 */
export function useCancelCheck(): () => void {
  const gone = useRef(false);
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  return () => {
    if (gone.current) throw new Refusal('Cancelled. Nothing was added.');
  };
}
