/**
 * Draws the grid lines, heavier every five, and their numbers to the right and below.
 *
 * As SVG, since a browser with no GPU copies every canvas whole in every frame, changed or not.
 */

/** @import { Viewport } from "../viewport.js" */
import { fill, svg } from "../../ui/dom.js";
import { RULER } from "../viewport.js";
import { placeElement } from "./placing.js";

/** In device pixels. Each cell gives up that much of its top and left. @param {Viewport} viewport */
export function lineWidthOf({ cell, ratio }) {
  if (cell * ratio < 4) return 0;
  return cell < 16 ? 1 : Math.max(Math.round(ratio * 0.7), 1);
}

/**
 * Where a line begins, in whole device pixels from the window's edge.
 * @param {Viewport} viewport @param {Viewport["x"]} span @param {number} index
 */
export function edgeOf({ ratio }, span, index) {
  return Math.round((span.edge(index) - span.start) * ratio);
}

export class LinePainter {
  #viewport;
  #thin = svg("path", { class: "thin" });
  #heavy = svg("path", { class: "heavy" });
  lines = svg("svg", { class: "board-layer board-lines" }, this.#thin, this.#heavy);
  numbers = svg("svg", { class: "board-layer board-lines board-ruler", "aria-hidden": "true" });

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
  }

  /** @param {boolean} counted With heavier lines and numbers. */
  paint(counted) {
    const { window, ratio, cell } = this.#viewport;
    placeElement(this.lines, window);
    placeElement(this.numbers, window);
    const thin = lineWidthOf(this.#viewport);
    const heavy = cell < 9 ? 1 : thin + Math.max(Math.round(ratio * 0.6), 1);
    this.#thin.setAttribute("d", this.#lines(1, thin));
    this.#heavy.setAttribute("d", counted ? this.#lines(5, heavy) : "");
    fill(this.numbers, counted && this.#numbersOf(cell < 5 ? 10 : 5));
  }

  /** @param {number} every @param {number} pixels Their width, in device pixels. */
  #lines(every, pixels) {
    const { x, y, ratio } = this.#viewport;
    const shift = Math.floor((pixels - lineWidthOf(this.#viewport)) / 2);
    const width = pixels / ratio;
    /** @param {Viewport["x"]} span */
    const edges = (span) =>
      Array.from({ length: span.last - span.first }, (_, at) => span.first + 1 + at)
        .filter((index) => index % every === 0)
        .map((index) => (edgeOf(this.#viewport, span, index) - shift) / ratio);
    return [
      ...edges(x).map((left) => `M${left} 0h${width}V${y.size}H${left}z`),
      ...edges(y).map((top) => `M0 ${top}H${x.size}v${width}H0z`),
    ].join("");
  }

  /** @param {number} every */
  #numbersOf(every) {
    const { x, y } = this.#viewport;
    const beyond = RULER / 2 + 1;
    /** @param {number} number @param {number} left @param {number} top */
    const text = (number, left, top) => {
      const narrowed = number >= 100 && { textLength: 15, lengthAdjust: "spacingAndGlyphs" };
      return svg("text", { x: left, y: top, dy: "0.36em", ...narrowed }, number);
    };
    const texts = [];
    for (let number = every; number <= Math.max(x.count, y.count); number += every) {
      const [left, top] = [x.edge(number - 0.5), y.edge(number - 0.5)];
      if (x.contains(left)) texts.push(text(number, left - x.start, y.size + beyond));
      if (y.contains(top)) texts.push(text(number, x.size + beyond, top - y.start));
    }
    return texts;
  }
}
