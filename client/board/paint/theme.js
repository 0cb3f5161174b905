/** The colours and the font of the canvases, which board.css defines. */

/** @typedef {ReturnType<typeof readTheme>} Theme */

/** @param {Element} element */
export function readTheme(element) {
  const style = getComputedStyle(element);
  /** @param {string} name */
  const read = (name) => style.getPropertyValue(`--board-${name}`).trim();
  return {
    font: style.fontFamily,
    paper: read("paper"),
    ink: read("ink"),
    soft: read("soft"),
    dim: read("dim"),
    cross: read("cross"),
    line: read("line"),
    strip: read("strip"),
    focus: read("focus"),
    hint: read("hint"),
  };
}

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function mayMove() {
  return !REDUCED_MOTION.matches;
}

/** @param {() => void} changed @param {AbortSignal} signal */
export function watchTheme(changed, signal) {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
}
