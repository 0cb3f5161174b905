/** Timers that end with the page, and that a wrong or changed device clock cannot disturb. */

/**
 * Calls `tick` now and then often enough to show seconds, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {(sinceMs: number) => void} tick Given the time since this call.
 */
export function everyTick(signal, tick) {
  if (signal.aborted) return;
  const start = performance.now();
  const timer = setInterval(() => tick(performance.now() - start), 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick(0);
}

/**
 * Calls `action` whenever the page comes back into view or online, when what it shows may be old.
 * @param {AbortSignal} signal
 * @param {() => void} action
 */
export function onReturn(signal, action) {
  const ifVisible = () => document.hidden || action();
  document.addEventListener("visibilitychange", ifVisible, { signal });
  addEventListener("online", ifVisible, { signal });
}
