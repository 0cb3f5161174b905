/** Work that can wait until the hand has left the board, and would cost a drag its frames. */

/** Longer than the gap between two strokes of one flourish, and too short to notice. */
const LULL_MS = 100;

/** @type {Set<() => unknown>} */
const waiting = new Set();
let busy = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Runs `work` now, or else once when the hand has left. @param {() => unknown} work */
export function inLull(work) {
  if (busy) waiting.add(work);
  else work();
}

export function handDown() {
  clearTimeout(timer);
  busy = true;
}

export function handUp() {
  if (!busy) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    busy = false;
    for (const work of waiting) {
      waiting.delete(work);
      work();
    }
  }, LULL_MS);
}
