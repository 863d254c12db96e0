/** It runs inside the page, so that the driver's own delays are left out. Every time ends after a paint. */
export function stopwatch() {
  const QUIET_MS = 300;

  function watch(onChange) {
    // A sync code's frames never stop.
    const isFrame = ({ target }) => target instanceof HTMLCanvasElement;
    const observer = new MutationObserver((changes) => changes.every(isFrame) || onChange());
    observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
    return observer;
  }

  /** A message sent from a frame's callback arrives once that frame has been laid out and painted. */
  const nextPaint = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(null);
      }),
    );

  /** When the page is first painted with `isDone` true. */
  window.paintedWhen = (isDone) =>
    new Promise((done) => {
      const observer = watch(() => {
        if (!isDone()) return;
        observer.disconnect();
        done(nextPaint());
      });
    });

  /** When the last change is painted, of those that follow one another once `isDone` is true. */
  window.settledWhen = (isDone) =>
    new Promise((done) => {
      let latest = null;
      const observer = watch(async () => {
        if (!latest && !isDone()) return;
        const paint = nextPaint();
        latest = paint;
        const painted = await paint;
        setTimeout(() => {
          if (latest !== paint) return;
          observer.disconnect();
          done(painted);
        }, QUIET_MS);
      });
    });

  const timedBy = (ending) => async (begin, isDone) => {
    const [ended, began] = [ending(isDone), performance.now()];
    begin();
    return (await ended) - began;
  };
  window.timed = timedBy(window.paintedWhen);
  window.timedWhole = timedBy(window.settledWhen);

  // The blank page sets its own.
  if (!location.pathname.includes('blank'))
    window.started = window.paintedWhen(() => document.querySelector('.screen h1[tabindex]'));
}
