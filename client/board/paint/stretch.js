/**
 * Holds the stage's drawn layers, and moves and scales them as they are while a slow device pans
 * or zooms. A coarse sketch of the marks shows wherever they do not reach.
 */

/** @import { Axis } from "../../api/grid.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Viewport } from "../viewport.js" */
/** @import { Box } from "./placing.js" */
import { h } from "../../ui/dom.js";
import { mover, placeElement, setHidden, setStyle } from "./placing.js";
import { Sketch } from "./sketch.js";

/** A window on layers that are placed as on the stage. */
class Pane {
  #sheet;
  #box = { x: 0, y: 0, width: 0, height: 0 };

  /** @param {...Element} layers */
  constructor(...layers) {
    this.#sheet = mover(...layers);
    this.element = h("div", { class: "board-layer board-pane" }, this.#sheet);
  }

  /** @param {Box} box */
  place(box) {
    this.#box = box;
    placeElement(this.element, box);
    this.move(0, 0, 1);
  }

  /** What was at the stage's origin is now at (x, y). @param {number} x @param {number} y @param {number} scale */
  move(x, y, scale) {
    const [left, top] = [x - this.#box.x, y - this.#box.y];
    setStyle(this.#sheet, "transform", `matrix(${scale}, 0, 0, ${scale}, ${left}, ${top})`);
  }
}

/** The layers are drawn again once the view has rested. */
const RESTED_MS = 100;
/** One that never rests waits this long, and until they are too blurred or show too little of it. */
const [LONGEST_MS, MOST_SCALE, LEAST_SHARE] = [700, 3, 0.5];

export class Stretch {
  #viewport;
  #sketch = new Sketch();
  /** Keeps the sketch from showing through the marks. */
  #paper = h("div", { class: "board-layer board-blank" });
  #beneath = h("div", { class: "board-layer" }, this.#sketch.canvas, this.#paper);
  #panes;
  /** The view that the layers were drawn for, and the one last followed. */
  #drawn;
  #followed;
  /** When it began, and when the view last moved. @type {{began: number, moved: number} | null} */
  #times = null;

  /** @param {Viewport} viewport @param {Record<"cells" | Axis, Element[]>} layers */
  constructor(viewport, { cells, row, column }) {
    this.#viewport = viewport;
    this.#drawn = this.#followed = this.#view();
    this.#sketch.canvas.className = "board-layer board-sketch";
    this.#panes = {
      cells: new Pane(this.#beneath, ...cells),
      row: new Pane(...row),
      column: new Pane(...column),
    };
    const panes = Object.values(this.#panes).map(({ element }) => element);
    this.element = h("div", { class: "board-layer board-stretch", "aria-hidden": "true" }, panes);
    setHidden(this.#beneath, true);
  }

  get begun() {
    return this.#times !== null;
  }

  /** The layers have been drawn for the view as it is. */
  noteView() {
    this.#drawn = this.#followed = this.#view();
    const { cell, left, top, window, row, column } = this.#drawn;
    const { x, y } = this.#viewport;
    const [width, height] = [x.count * cell, y.count * cell];
    placeElement(this.#sketch.canvas, { x: left, y: top, width, height });
    placeElement(this.#paper, window);
    this.#panes.cells.place(window);
    this.#panes.row.place(row);
    this.#panes.column.place(column);
  }

  /**
   * @param {Scene} scene @param {number} now
   * @returns {boolean} False if the layers should be drawn.
   */
  follow(scene, now) {
    const [before, view] = [this.#followed, this.#view()];
    this.#followed = view;
    if (view.cell !== before.cell || view.left !== before.left || view.top !== before.top) {
      this.#times ??= this.#begin(scene, now);
      this.#times.moved = now;
      this.#move();
    }
    const times = this.#times;
    if (!times || now - times.moved >= RESTED_MS) return false;
    return now - times.began < LONGEST_MS || this.#serves();
  }

  end() {
    if (!this.#times) return;
    this.#times = null;
    this.#followed = this.#drawn;
    this.#move();
    this.#show(false);
  }

  /** @param {Scene} scene @param {number} now */
  #begin(scene, now) {
    this.#sketch.draw(scene);
    this.#show(true);
    return { began: now, moved: now };
  }

  /** @param {boolean} stretched */
  #show(stretched) {
    setHidden(this.#beneath, !stretched);
    this.element.parentElement?.classList.toggle("stretched", stretched);
  }

  /** Where the stage's origin has gone since the layers were drawn, and how they have grown. */
  #change() {
    const [drawn, { cell, left, top }] = [this.#drawn, this.#followed];
    const scale = cell / drawn.cell;
    return { across: left - drawn.left * scale, down: top - drawn.top * scale, scale };
  }

  #serves() {
    const { across, down, scale } = this.#change();
    const [drawn, wanted] = [this.#drawn.window, this.#followed.window];
    /** @param {"x" | "y"} start @param {"width" | "height"} size @param {number} shift */
    const share = (start, size, shift) => {
      const from = drawn[start] * scale + shift;
      const to = Math.min(from + drawn[size] * scale, wanted[start] + wanted[size]);
      return Math.max(to - Math.max(from, wanted[start]), 0) / wanted[size];
    };
    const shown = share("x", "width", across) * share("y", "height", down);
    return scale <= MOST_SCALE && shown >= LEAST_SHARE;
  }

  #move() {
    const [drawn, { across, down, scale }] = [this.#drawn, this.#change()];
    this.#panes.cells.move(across, down, scale);
    // Clues keep to the edge of the grid.
    this.#panes.row.move(drawn.window.x * (1 - scale), down, scale);
    this.#panes.column.move(across, drawn.window.y * (1 - scale), scale);
  }

  #view() {
    const viewport = this.#viewport;
    const { cell, x, y, window } = viewport;
    const [row, column] = [viewport.gutterOf("row"), viewport.gutterOf("column")];
    return { cell, left: x.edge(0), top: y.edge(0), window, row, column };
  }
}
