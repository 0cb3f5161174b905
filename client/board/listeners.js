/** Hands the browser's pointer, wheel and key events to the recogniser and the actions. */

/** @import { Pointer } from "./gestures.js" */
/** @import { Command } from "./keys.js" */
/** @import { PlayerActions } from "./player-actions.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Stage } from "./stage.js" */
import { handDown, handUp } from "../ui/lull.js";
import { Gestures } from "./gestures.js";
import { commandFor } from "./keys.js";

/**
 * @typedef {object} Wiring
 * @property {Scene} scene
 * @property {Stage} stage
 * @property {PlayerActions} actions
 * @property {(spoken?: boolean) => void} changed Asks for a frame, and for the cursor to be spoken.
 * @property {() => void} moved As `changed`, when no more than a pointer has moved.
 */

const REPEATING = ["step", "zoom", "undo", "redo", "nextColour"];
const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** @param {Wiring} wiring @param {AbortSignal} signal Ends the listening. */
export function listen(wiring, signal) {
  const { scene, stage, actions, changed } = wiring;
  const gestures = new Gestures(
    {
      placeAt: (x, y) => stage.placeAt(x, y),
      cellAt: (x, y) => stage.viewport.cellAt(x, y),
      canMark: () => scene.playable && !scene.pointing,
    },
    actions,
  );
  const drop = () => {
    handUp();
    gestures.reset();
    actions.discard();
    changed();
  };
  addEventListener("blur", drop, { signal });
  signal.addEventListener("abort", drop);
  listenToPointers(wiring, gestures, signal);
  listenToWheel(wiring, signal);
  listenToKeys(wiring, gestures, signal);
  return gestures;
}

/** @param {Stage} stage @param {MouseEvent} event */
function positionOf(stage, { clientX, clientY }) {
  const { left, top } = stage.element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @param {Event} event @param {string} selector */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {Wiring} wiring @param {Gestures} gestures @param {AbortSignal} signal */
function listenToPointers({ stage, actions, changed, moved }, gestures, signal) {
  const { element } = stage;
  /** @param {PointerEvent} event @returns {Pointer} */
  const pointerOf = (event) => ({
    ...positionOf(stage, event),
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

  on(element, "pointerdown", (event) => {
    if (isWithin(event, "button")) return;
    element.focus({ preventScroll: true });
    handDown();
    gestures.down(pointerOf(event));
    // Spares the browser a hit test on every move.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  // On the window, so that a drag goes on outside the board.
  on(window, "pointermove", (event) => {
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

/** @param {Wiring} wiring @param {AbortSignal} signal */
function listenToWheel({ scene, stage, actions, changed }, signal) {
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!scene.zoomable) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { x, y } = positionOf(stage, event);
    if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) actions.pan(-(dx || dy), 0);
    else if (event.altKey) actions.pan(0, -dy);
    else if (!scene.marker.draft) {
      // A pinch on a trackpad arrives as a small turn of the wheel with Control.
      const turn = event.ctrlKey && Math.abs(dy) < 50 ? dy * 5 : dy;
      actions.zoom(Math.exp(-turn * ZOOM_PER_WHEEL_PIXEL), x, y);
    }
    changed();
  };
  stage.element.addEventListener("wheel", onWheel, { signal, passive: false });
}

/** @param {Wiring} wiring @param {Gestures} gestures @param {AbortSignal} signal */
function listenToKeys(wiring, gestures, signal) {
  const { stage, actions, changed } = wiring;
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const command = commandFor(event);
    if (!command || event.defaultPrevented || !isForBoard(wiring, event, command)) return;
    if (command.type === "escape") gestures.abandon();
    else event.preventDefault();
    if (event.repeat && !REPEATING.includes(command.type)) return;
    if (command.type === "step") stage.element.focus({ preventScroll: true });
    actions.run(command);
    changed(true);
  };
  /** @param {KeyboardEvent} event */
  const onKeyUp = (event) => {
    if (event.key === "Shift") actions.stopPainting();
    // Tabbing to the grid shows the cursor. The focus that a page gives by script does not.
    else if (event.key === "Tab" && event.target === stage.element) actions.step(0, 0);
    else return;
    changed(true);
  };
  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("keyup", onKeyUp, { signal });
}

/**
 * A game takes keys wherever the focus is, unless what has the focus needs them.
 * @param {Wiring} wiring
 * @param {KeyboardEvent} event
 * @param {Command} command
 */
function isForBoard({ scene, stage }, event, command) {
  const dialog = document.querySelector("dialog[open]");
  if (scene.empty || scene.picture || (dialog && !dialog.contains(stage.element))) return false;
  const tool = command.type === "mark" && command.brush === "tool";
  if (event.target === stage.element) return scene.playable || !tool;
  if (!scene.playable || !stage.element.offsetParent) return false;
  if (isWithin(event, "input, textarea, select, [contenteditable]")) return false;
  if (tool) return !isWithin(event, "a, button, summary, [tabindex='0']");
  return command.type !== "step" || !isWithin(event, "[tabindex='0']");
}
