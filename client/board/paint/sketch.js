/** The marks of the whole grid at one pixel a cell, which CSS enlarges. */

/** @import { Scene } from "../scene.js" */
import { BLANK, CROSS, stretchesOf } from "../../rules/marks.js";
import { h } from "../../ui/dom.js";
import { Still } from "./still.js";

export class Sketch extends Still {
  #source = h("canvas");
  /** The marks and the colours that it shows. @type {unknown[]} */
  #drawn = [];

  /** @param {Scene} scene */
  draw({ board, flatBoard, inks, theme }) {
    if (this.#drawn[0] === flatBoard && this.#drawn[1] === inks) return;
    this.#drawn = [flatBoard, inks];
    Object.assign(this.#source, { width: board[0].length, height: board.length });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#source.getContext("2d"));
    for (const [row, values] of board.entries()) {
      for (const { start, length, value } of stretchesOf(values)) {
        if (value === BLANK) continue;
        context.fillStyle = value === CROSS ? theme.line : inks[value].fill;
        context.fillRect(start, row, length, 1);
      }
    }
    this.copy(this.#source);
  }
}
