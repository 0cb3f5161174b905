/**
 * Where the marks are drawn: one layer as large as the window on the cells, and a few strips over
 * it. A stroke marks blank cells on a strip along its line, so the large layer can stay a still.
 */

/** @import { Line } from "../../api/grid.js" */
/** @import { Viewport } from "../viewport.js" */
/** @import { Rect } from "./shapes.js" */
import { h } from "../../ui/dom.js";
import { inLull } from "../../ui/lull.js";
import { Layer } from "./layer.js";
import { edgeOf, lineWidthOf } from "./line-painter.js";

/** Once they are all in use, they are merged into the large layer when the hand pauses or one is needed. */
const STRIPS = 6;
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

/** @typedef {{layer: Layer, left: number, top: number}} Part Its corner is in device pixels. */

export class Sheet {
  #viewport;
  /** @type {Part} */
  #whole = { layer: new Layer(), left: 0, top: 0 };
  #spares = Array.from({ length: STRIPS }, () => new Layer());
  layers = [this.#whole.layer, ...this.#spares];
  element = h(
    "div",
    { class: "board-marks" },
    this.layers.map(({ element }) => element),
  );
  /** Those in use, by their line. @type {Map<string, Part>} */
  #strips = new Map();
  /** Where each cell has been drawn, row after row. @type {Part[]} */
  #homes = [];

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
  }

  /** Cover the window as it now is, with nothing drawn. */
  cover() {
    const { window, ratio, x, y } = this.#viewport;
    this.#whole.layer.cover(window, ratio);
    this.#homes = new Array(x.count * y.count);
    this.#freeStrips();
  }

  /**
   * The layer on which to draw a cell, and the cell's inside on it, without its grid lines.
   * @param {number} row
   * @param {number} column
   * @param {Line | null} line That of the stroke in progress.
   * @returns {{layer: Layer, rect: Rect}}
   */
  placeOf(row, column, line) {
    const viewport = this.#viewport;
    const { x, y } = viewport;
    const index = row * x.count + column;
    const stroked = line && line.index === (line.axis === "row" ? row : column);
    this.#homes[index] ??= stroked ? this.#stripAlong(line) : this.#whole;
    const { layer, left, top } = this.#homes[index];
    const thin = lineWidthOf(viewport);
    const [x0, y0] = [edgeOf(viewport, x, column) + thin, edgeOf(viewport, y, row) + thin];
    const [x1, y1] = [edgeOf(viewport, x, column + 1), edgeOf(viewport, y, row + 1)];
    return { layer, rect: [x0 - left, y0 - top, x1 - x0, y1 - y0] };
  }

  /** @param {Line} line */
  #stripAlong({ axis, index }) {
    const key = `${axis} ${index}`;
    const known = this.#strips.get(key);
    if (known) return known;
    this.#mergeIfFull();
    for (const earlier of this.#strips.values()) earlier.layer.settle();
    const layer = this.#spares[this.#strips.size];
    const { window, ratio, cell } = this.#viewport;
    const edge = edgeOf(this.#viewport, this.#viewport.across(axis), index);
    const [left, top] = axis === "row" ? [0, edge] : [edge, 0];
    const thickness = { [axis === "row" ? "height" : "width"]: Math.ceil(cell) + 1 };
    const corner = { x: window.x + left / ratio, y: window.y + top / ratio };
    layer.cover({ ...window, ...corner, ...thickness }, ratio);
    const strip = { layer, left, top };
    this.#strips.set(key, strip);
    if (this.#strips.size === STRIPS) setTimeout(() => inLull(this.#mergeIfFull));
    return strip;
  }

  #mergeIfFull = () => {
    if (this.#strips.size < STRIPS) return;
    const whole = this.#whole;
    whole.layer.change();
    for (const { layer, left, top } of this.#strips.values()) {
      whole.layer.context.drawImage(layer.canvas, left, top);
    }
    for (const [index, home] of this.#homes.entries()) if (home) this.#homes[index] = whole;
    this.#freeStrips();
    whole.layer.settle();
  };

  #freeStrips() {
    for (const { layer } of this.#strips.values()) layer.cover(NOWHERE, 1);
    this.#strips.clear();
  }
}
