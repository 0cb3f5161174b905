/** Hands the browser's pointer, wheel and key events to a grid: the board's or the editor's. */

/** @import { Actions, Ground, Pointer } from "./gestures.js" */
/** @import { Command } from "./keys.js" */
import { handDown, handUp } from "../ui/lull.js";
import { Gestures } from "./gestures.js";
import { commandFor } from "./keys.js";

/**
 * @typedef {object} Grid What is listened for.
 * @property {HTMLElement} element
 * @property {Ground} ground
 * @property {Actions & { zoom: (factor: number, x: number, y: number) => void,
 *   run: (command: Command) => void }} actions
 * @property {() => boolean} zoomable Otherwise the wheel scrolls the page.
 * @property {() => number} [steadyFrom] The time before which a tap marks nothing.
 * @property {() => boolean} stroking The wheel does not zoom in the middle of a stroke.
 * @property {(event: KeyboardEvent, command: Command) => boolean} takesKey
 * @property {(spoken?: boolean) => void} changed Asks for a frame, and for the cursor to be spoken.
 * @property {(kind: string) => void} [pointed] A pointer of that kind has moved, anywhere.
 * @property {() => void} [wheeled] The wheel has panned or zoomed.
 * @property {() => void} moved As `changed`, when no more than a pointer has moved.
 */

const REPEATING = ["step", "zoom", "undo", "redo", "nextColour"];
/** In CSS pixels, between the two presses of a double click. */
const SAME_SPOT = 5;
/** A wheel, or a trackpad, is still at work for this long after each turn. */
export const WHEEL_MS = 100;
const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** @param {Grid} grid @param {AbortSignal} signal Ends the listening. */
export function listen(grid, signal) {
  const { ground, actions, changed } = grid;
  const gestures = new Gestures(ground, actions);
  const drop = () => {
    handUp();
    gestures.reset();
    actions.discard();
    changed();
  };
  addEventListener("blur", drop, { signal });
  signal.addEventListener("abort", drop);
  listenToPointers(grid, gestures, signal);
  listenToWheel(grid, signal);
  listenToKeys(grid, gestures, signal);
  return gestures;
}

/** @param {DOMRect} box @param {MouseEvent} event */
function positionIn({ left, top }, { clientX, clientY }) {
  return { x: clientX - left, y: clientY - top };
}

/** @param {Event} event @param {string} selector */
export function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {Grid} grid @param {Gestures} gestures @param {AbortSignal} signal */
function listenToPointers(grid, gestures, signal) {
  const { element, actions, changed, moved, pointed, steadyFrom } = grid;
  /** @type {DOMRect | null} */
  let box = null;
  /** Asking for it can cost a layout, so a gesture's moves share one. @param {PointerEvent} event */
  const boxFor = ({ type, pointerId }) => {
    if (!box || type === "pointerdown" || !gestures.follows(pointerId)) {
      box = element.getBoundingClientRect();
    }
    return box;
  };
  const forgetBox = () => {
    box = null;
  };
  addEventListener("scroll", forgetBox, { signal, capture: true });
  /** @param {PointerEvent} event @returns {Pointer} */
  const pointerOf = (event) => ({
    ...positionIn(boxFor(event), event),
    id: event.pointerId,
    kind: event.pointerType || "mouse",
    first: event.isPrimary,
    // A Mac's right click is a click with Control.
    buttons: event.ctrlKey && event.buttons === 1 ? 2 : event.buttons,
    shift: event.shiftKey,
    alt: event.altKey,
  });
  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: PointerEvent) => unknown} handle Returns false to ignore the event.
   */
  const on = (target, type, handle) => {
    /** @param {Event} event */
    const listener = (event) => {
      if (handle(/** @type {PointerEvent} */ (event)) === false) return;
      if (type === "pointermove") moved();
      else changed(type === "pointerup");
    };
    target.addEventListener(type, listener, { signal });
  };

  let pressedBefore = { x: Number.NaN, y: Number.NaN };
  /** A mouse that has moved since its last press was aimed anew. @param {PointerEvent} event */
  const isEarly = ({ timeStamp, pointerType, x, y }) =>
    timeStamp < (steadyFrom?.() ?? 0) &&
    (pointerType !== "mouse" || Math.hypot(x - pressedBefore.x, y - pressedBefore.y) <= SAME_SPOT);
  /** @param {PointerEvent} event */
  const onGrid = (event) => event.composedPath().includes(element) && !isWithin(event, "button");

  /** A finger counts wherever it lands, unless it holds a key of the cursor pad. */
  const onFingerElsewhere = (/** @type {PointerEvent} */ event) => {
    if (event.pointerType !== "touch" || onGrid(event)) return;
    // Half of a pinch presses nothing.
    if (gestures.touched && !event.isPrimary) event.stopPropagation();
    else if (isWithin(event, ".board-key")) return;
    gestures.down({ ...pointerOf(event), outside: true });
    if (gestures.touched) changed();
  };
  addEventListener("pointerdown", onFingerElsewhere, { signal, capture: true });
  on(window, "pointerdown", ({ x, y }) => {
    pressedBefore = { x, y };
    return false;
  });
  on(element, "pointerdown", (event) => {
    if (!onGrid(event)) return;
    element.focus({ preventScroll: true, focusVisible: false });
    handDown();
    gestures.down({ ...pointerOf(event), early: isEarly(event) });
    // Spares the browser a hit test on every move.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  // On the window, so that a drag goes on outside the board.
  on(window, "pointermove", (event) => {
    pointed?.(event.pointerType);
    const mine = gestures.follows(event.pointerId) || event.composedPath().includes(element);
    return mine && gestures.move(pointerOf(event));
  });
  on(window, "pointerup", (event) => gestures.up(pointerOf(event)));
  on(window, "pointercancel", (event) => gestures.cancel(event.pointerId));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, handUp, { signal });
  on(element, "pointerleave", () => actions.hover({}));

  // No menu, selection, magnifier or middle-button scrolling. Safari needs more than CSS for that.
  for (const type of ["contextmenu", "mousedown", "touchstart", "gesturestart"]) {
    /** @param {Event} event */
    const refuse = (event) => {
      if (event.cancelable && !isWithin(event, "button")) event.preventDefault();
    };
    element.addEventListener(type, refuse, { signal, passive: false });
  }
}

/** @param {Grid} grid @param {AbortSignal} signal */
function listenToWheel(grid, signal) {
  const { element, actions, zoomable, stroking, changed, wheeled, steadyFrom } = grid;
  /** @type {{box: DOMRect, at: number} | null} */
  let known = null;
  /** The turns of one spin share it, unless the layout has changed. @param {WheelEvent} event */
  const boxFor = ({ timeStamp }) => {
    const steady = timeStamp >= (steadyFrom?.() ?? 0);
    const box =
      steady && known && timeStamp - known.at < WHEEL_MS
        ? known.box
        : element.getBoundingClientRect();
    known = { box, at: timeStamp };
    return box;
  };
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!zoomable()) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { x, y } = positionIn(boxFor(event), event);
    if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) actions.pan(-(dx || dy), 0);
    else if (event.altKey) actions.pan(0, -dy);
    else if (!stroking()) {
      // A pinch on a trackpad arrives as a small turn of the wheel with Control.
      const turn = event.ctrlKey && Math.abs(dy) < 50 ? dy * 5 : dy;
      actions.zoom(Math.exp(-turn * ZOOM_PER_WHEEL_PIXEL), x, y);
    }
    wheeled?.();
    changed();
  };
  element.addEventListener("wheel", onWheel, { signal, passive: false });
}

/** @param {Grid} grid @param {Gestures} gestures @param {AbortSignal} signal */
function listenToKeys({ element, actions, takesKey, changed }, gestures, signal) {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const command = commandFor(event);
    if (!command || event.defaultPrevented || !takesKey(event, command)) return;
    if (command.type === "escape") gestures.abandon();
    else event.preventDefault();
    if (event.repeat && !REPEATING.includes(command.type)) return;
    if (command.type === "step") element.focus({ preventScroll: true });
    actions.run(command);
    changed(true);
  };
  document.addEventListener("keydown", onKeyDown, { signal });
}
