/** Joins the browser's input to the board's scene and actions. */

/** @import { Command } from "./keys.js" */
/** @import { PlayerActions } from "./player-actions.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Stage } from "./stage.js" */
import { isWithin, listen } from "./listeners.js";

/**
 * @typedef {{ scene: Scene, stage: Stage, actions: PlayerActions }
 *   & Required<Pick<import("./listeners.js").Grid, "changed" | "moved" | "wheeled" | "steadyFrom">>} Wiring
 */

/** @param {Wiring} wiring @param {AbortSignal} signal Ends the listening. */
export function listenToPlayer(wiring, signal) {
  const { scene, stage, actions, changed, moved, wheeled, steadyFrom } = wiring;
  /** @param {KeyboardEvent} event */
  const onKeyUp = (event) => {
    if (event.key === "Shift") actions.stopPainting();
    // Tabbing to the grid shows the cursor. The focus that a page gives by script does not.
    else if (event.key === "Tab" && event.target === stage.element) actions.step(0, 0);
    else return;
    changed(true);
  };
  document.addEventListener("keyup", onKeyUp, { signal });
  /** @param {string} kind */
  const pointed = (kind) => {
    if (scene.byMouse === (kind === "mouse")) return;
    scene.byMouse = !scene.byMouse;
    changed();
  };
  scene.byMouse = matchMedia("(pointer: fine)").matches;
  addEventListener("pointerdown", (event) => pointed(event.pointerType), { signal, capture: true });
  return listen(
    {
      element: stage.element,
      ground: {
        placeAt: (x, y) => stage.placeAt(x, y),
        cellAt: (x, y) => stage.viewport.cellAt(x, y),
        canMark: () => scene.playable && !scene.pointing,
        cellSize: () => stage.viewport.cell,
        mouseUsesTool: () => scene.preferences.mouseUsesTool,
      },
      steadyFrom,
      actions,
      zoomable: () => scene.zoomable,
      stroking: () => scene.marker.draft !== null,
      takesKey: (event, command) => isForBoard(wiring, event, command),
      changed,
      moved,
      pointed,
      wheeled,
    },
    signal,
  );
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
