import { on } from 'svelte/events';

/** Keeps the screen on until the result is called. Plain HTTP has no wake lock, and does without. */
export function keepAwake() {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // The browser lets go of it whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
  };
  request();
  const stop = on(document, 'visibilitychange', request);
  return () => {
    stop();
    lock?.then((held) => held?.release());
  };
}
