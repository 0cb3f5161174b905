/** A canvas that covers a part of the stage, and is drawn on in device pixels. */

/** @import { Box } from "./placing.js" */
import { h } from "../../ui/dom.js";
import { placeElement } from "./placing.js";

export class Surface {
  #ratio = 1;
  #box = { x: 0, y: 0, width: 0, height: 0 };

  /** @param {string} kind A class for the canvas. */
  constructor(kind) {
    this.canvas = h("canvas", { class: `board-layer ${kind}`, "aria-hidden": "true" });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  }

  /** Cover `box`, with nothing drawn. @param {Box} box @param {number} ratio */
  cover(box, ratio) {
    const { canvas } = this;
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    if (canvas.width === width && canvas.height === height)
      this.context.clearRect(0, 0, width, height);
    else Object.assign(canvas, { width, height });
    placeElement(canvas, box);
    this.#box = box;
    this.#ratio = ratio;
  }

  /** A position on the stage, as a whole pixel of this canvas. @param {number} x */
  x(x) {
    return Math.round((x - this.#box.x) * this.#ratio);
  }

  /** @param {number} y */
  y(y) {
    return Math.round((y - this.#box.y) * this.#ratio);
  }
}
