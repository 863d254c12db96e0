/** When the first half of a double tap takes its button away, the second must not land on whatever was beneath. */
export function ignoreGhostTaps(): void {
  let previous: Element | undefined;
  addEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest('button, a') ?? undefined;
      if (event.detail > 1 && previous && !previous.isConnected && !control?.closest('[data-rapid]')) {
        event.preventDefault();
        event.stopPropagation();
      } else previous = control;
    },
    { capture: true },
  );
}
