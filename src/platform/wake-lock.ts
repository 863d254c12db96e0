import { isInstalled, isIphone } from './install';

/** Before iOS 18.4 an installed app is granted a lock that holds nothing (WebKit 254545). */
function locksAreHollow(): boolean {
  const [, major, minor] = /(?:Version\/|OS )(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  return isIphone() && isInstalled() && Number(major) * 100 + Number(minor) < 1804;
}

export const canKeepAwake: boolean = 'wakeLock' in navigator && !locksAreHollow();

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  const wanted = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const hold = (): void => {
    lock = lock.then((held) =>
      document.hidden || held?.released === false ? held : navigator.wakeLock.request('screen').catch(() => undefined),
    );
  };
  if (canKeepAwake) {
    hold();
    // The browser lets go whenever the page is hidden. After a launch, an iPhone refuses until it is asked in a tap.
    for (const event of ['visibilitychange', 'click'])
      document.addEventListener(event, hold, { signal: wanted.signal });
  }
  return () => {
    wanted.abort();
    void lock.then((held) => held?.release());
  };
}
