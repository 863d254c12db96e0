const DOUBLE_TAP_MS = 400;
/** Nobody has taken in a changed screen sooner than this. */
const NOTICE_MS = 250;
const LONGEST_WAIT_MS = 3000;
const FINGER_PX = 24;

interface Tap {
  control: Element;
  /** Left out for the keyboard. */
  spot?: [x: number, y: number];
  rapid: boolean;
  /** When the finger came down, however long a slow phone took to say so. */
  at: number;
}

let last: (Tap & { until: number }) | undefined;

function isEcho({ control, spot, rapid, at }: Tap): boolean {
  if (!last || at > last.until || (rapid && last.rapid)) return false;
  if (control === last.control) return true;
  return !!spot && !!last.spot && Math.hypot(spot[0] - last.spot[0], spot[1] - last.spot[1]) < FINGER_PX;
}

function admit(event: Event, spot?: Tap['spot']): void {
  const target = event.target as Element;
  const control = target.closest('button, a') ?? target;
  const tap = { control, spot, rapid: !!control.closest('[data-rapid]'), at: event.timeStamp };
  if (isEcho(tap)) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { ...tap, until: tap.at + DOUBLE_TAP_MS };
}

/**
 * The second half of a double tap does nothing, whether it finds the same control or whatever the first half left
 * under the finger. Only controls within `data-rapid` may follow each other at once. It goes by time and place,
 * since WebKit's `event.detail` does not count taps.
 */
export function ignoreGhostTaps(): void {
  const first = { capture: true };
  addEventListener(
    'click',
    (event) => {
      const { isTrusted, target, clientX, clientY } = event;
      if (!isTrusted || (target as Element).closest('input, textarea, select, label')) return;
      admit(event, clientX || clientY ? [clientX, clientY] : undefined);
    },
    first,
  );
  addEventListener(
    'keydown',
    (event) => event.key === 'Enter' && !event.isComposing && event.target instanceof HTMLInputElement && admit(event),
    first,
  );
  addEventListener('input', () => (last = undefined), first);
}

/** A slow phone shows a tap's result late. A tap made before anyone could see it is still part of the same intent. */
export function noteResultShown(): void {
  const now = performance.now();
  if (last && now < last.at + LONGEST_WAIT_MS) last.until = Math.max(last.until, now + NOTICE_MS);
}
