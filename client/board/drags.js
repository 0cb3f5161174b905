/** The cells that a drag holds, from the cells that the pointer was seen over. No DOM. */

/** @import { Cell } from "../api/grid.js" */
import { lineThrough, sameCell } from "../rules/marks.js";

/** @typedef {{top: number, left: number, bottom: number, right: number}} Area Inclusive. */

// A first step is often a wobble into the next line, so the direction is open until the second.
const LOCKING_DISTANCE = 2;

/** @param {Cell} cell @param {Area} area @returns {Cell} */
export function nearestIn([row, column], { top, left, bottom, right }) {
  return [Math.min(Math.max(row, top), bottom), Math.min(Math.max(column, left), right)];
}

/** The cells after `from` on a straight way to `to`. @param {Cell} from @param {Cell} to */
export function stepsBetween(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  /** @type {Cell[]} */
  const cells = [];
  for (let step = 1; step <= steps; step++) {
    const part = step / steps;
    cells.push([from[0] + Math.round(down * part), from[1] + Math.round(across * part)]);
  }
  return cells;
}

/** Keeps to the row or the column of its start. Going back to the start frees it again. */
export class StraightDrag {
  #start;
  #most;
  #across = true;
  #locked = false;

  /** @param {Cell} start @param {number} [most] How many cells it may hold. */
  constructor(start, most = Infinity) {
    this.#most = most;
    this.#start = start;
    this.cells = [start];
  }

  get line() {
    return lineThrough(this.#start, this.#across ? "row" : "column");
  }

  /**
   * @param {Cell} cell It may lie outside `area`.
   * @param {Area} area
   * @param {boolean} [sideways] The way that the pointer has gone, which settles a diagonal cell.
   */
  reach(cell, area, sideways = this.#across) {
    const start = this.#start;
    const [down, across] = [Math.abs(cell[0] - start[0]), Math.abs(cell[1] - start[1])];
    if (!this.#locked) this.#across = down === across ? sideways : across > down;
    if (Math.max(down, across) >= LOCKING_DISTANCE) this.#locked = true;
    if (sameCell(cell, start)) this.#locked = false;
    const [row, column] = nearestIn(cell, area);
    const end = /** @type {Cell} */ (this.#across ? [start[0], column] : [row, start[1]]);
    this.cells = [start, ...stepsBetween(start, end)].slice(0, this.#most);
  }
}

/** Follows the pointer. Retracing the last steps takes them back; crossing older ones does not. */
export class FreehandDrag {
  line = null;
  #trail;
  #pointer;
  #most;

  /** @param {Cell} start @param {number} [most] How many cells it may hold. */
  constructor(start, most = Infinity) {
    this.#most = most;
    this.#trail = [start];
    this.#pointer = start;
    this.cells = [start];
  }

  /** @param {Cell} cell It may lie outside `area`. @param {Area} area */
  reach(cell, area) {
    for (const step of stepsBetween(this.#pointer, cell)) {
      if (sameCell(step, nearestIn(step, area))) this.#visit(step);
    }
    this.#pointer = cell;
    const once = new Map(this.#trail.map((step) => [String(step), step]));
    this.cells = [...once.values()].slice(0, this.#most);
  }

  /** @param {Cell} cell */
  #visit(cell) {
    // Three steps, because the way back may cut a corner that the way out went round.
    const recent = this.#trail.slice(-3);
    const found = recent.findIndex((step) => sameCell(step, cell));
    if (found < 0) this.#trail.push(cell);
    else this.#trail.length -= recent.length - 1 - found;
  }
}
