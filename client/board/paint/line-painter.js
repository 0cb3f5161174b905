/** Draws the grid lines, heavier every five, and their numbers to the right and below. */

/** @import { Viewport } from "../viewport.js" */
/** @import { Theme } from "./theme.js" */
import { RULER } from "../viewport.js";
import { Surface } from "./surface.js";

/** In device pixels. Each cell gives up that much of its top and left. @param {Viewport} viewport */
export function lineWidthOf({ cell, ratio }) {
  if (cell * ratio < 4) return 0;
  return cell < 16 ? 1 : Math.max(Math.round(ratio * 0.7), 1);
}

export class LinePainter {
  surface = new Surface("board-lines");
  #viewport;

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
  }

  /** @param {Theme} theme @param {boolean} counted With heavier lines and numbers. */
  paint(theme, counted) {
    const { window, ratio, cell } = this.#viewport;
    const box = { ...window, width: window.width + RULER, height: window.height + RULER };
    this.surface.cover(box, ratio);
    const thin = lineWidthOf(this.#viewport);
    this.#lines(1, thin, theme.line);
    if (!counted) return;
    this.#lines(5, cell < 9 ? 1 : thin + Math.max(Math.round(ratio * 0.6), 1), theme.heavyLine);
    this.#numbers(cell < 5 ? 10 : 5, theme);
  }

  /** @param {number} every @param {number} width @param {string} colour */
  #lines(every, width, colour) {
    const { surface } = this;
    const { x, y } = this.#viewport;
    const [right, bottom] = [surface.x(x.start + x.size), surface.y(y.start + y.size)];
    const shift = Math.floor((width - lineWidthOf(this.#viewport)) / 2);
    surface.context.fillStyle = colour;
    for (let column = x.first + 1; column <= x.last; column++) {
      if (column % every) continue;
      surface.context.fillRect(surface.x(x.edge(column)) - shift, 0, width, bottom);
    }
    for (let row = y.first + 1; row <= y.last; row++) {
      if (row % every) continue;
      surface.context.fillRect(0, surface.y(y.edge(row)) - shift, right, width);
    }
  }

  /** @param {number} every @param {Theme} theme */
  #numbers(every, theme) {
    const { surface } = this;
    const { context } = surface;
    const { x, y, ratio } = this.#viewport;
    const size = 9.5 * ratio;
    context.font = `500 ${size}px ${theme.font}`;
    context.fillStyle = theme.soft;
    context.textAlign = "center";
    /** @param {number} number @param {number} left @param {number} top */
    const write = (number, left, top) =>
      context.fillText(`${number}`, surface.x(left), surface.y(top) + size * 0.36, 15 * ratio);
    for (let number = every; number <= Math.max(x.count, y.count); number += every) {
      const [left, top] = [x.edge(number - 0.5), y.edge(number - 0.5)];
      if (x.contains(left)) write(number, left, y.start + y.size + RULER / 2 + 1);
      if (y.contains(top)) write(number, x.start + x.size + RULER / 2 + 1, top);
    }
  }
}
