/** The grid with its clues: the stacked canvases, and what is where on them. */

import { AXES } from "../rules/marks.js";
/** @import { Place } from "./gestures.js" */
/** @import { Looks } from "./paint/looks.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Axis } from "../api/grid.js" */
import { h } from "../ui/dom.js";
import { farSide } from "./clue-layout.js";
import { CellPainter } from "./paint/cell-painter.js";
import { CluePainter } from "./paint/clue-painter.js";
import { LinePainter } from "./paint/line-painter.js";
import { looksOf } from "./paint/looks.js";
import { placeElement } from "./paint/placing.js";
import { Stretch } from "./paint/stretch.js";
import { RULER, Viewport } from "./viewport.js";

export class Stage {
  viewport = new Viewport();
  /** Covers exactly the grid, also where that is out of view. What is put in it follows the zoom. */
  cells = h("div", { class: "board-cells", "data-testid": "cells" });
  /** For highlights: above the paper, and below the marks and clues. */
  underlay = h("div", { class: "board-layer board-underlay" });
  #paper = h("div", { class: "board-layer board-paper" });
  #window = h("div", { class: "board-layer board-window", "aria-hidden": "true" }, this.cells);
  #marks = new CellPainter(this.viewport);
  #lines = new LinePainter(this.viewport);
  #clues = AXES.map((axis) => new CluePainter(this.viewport, axis));
  #stretch = new Stretch(this.viewport, {
    cells: [this.#marks.sheet.element, this.#lines.lines],
    row: [this.#clues[0].surface.element],
    column: [this.#clues[1].surface.element],
  });
  #scene;
  /** @type {Looks | null} */
  #looks = null;
  /** The view that the canvases were drawn for. */
  #drawnView = "";
  /** A stretch has ended, and the marks have yet to be drawn. */
  #unstretched = false;
  #depth = { row: 0, column: 0 };

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.element = h(
      "div",
      { class: "board-stage", role: "application", tabindex: 0 },
      this.#paper,
      this.#lines.numbers,
      this.underlay,
      this.#stretch.element,
      this.#window,
    );
  }

  /** Take the scene's clues, or with `bare` leave no room for them. */
  reshape({ fresh = false, bare = false } = {}) {
    const { clues, clueLayout, axesWithClues } = this.#scene;
    // Within a game the room for clues only grows, so that a grid being drawn stays put.
    for (const axis of AXES) {
      this.#depth[axis] = Math.max(clueLayout.depth[axis], fresh ? 0 : this.#depth[axis]);
    }
    if (!axesWithClues.includes("column")) this.#depth.column = 0;
    const depth = bare ? { row: 0, column: 0 } : this.#depth;
    this.viewport.reshape({ rows: clues.rows.length, columns: clues.columns.length, depth, bare });
    if (fresh) {
      this.viewport.fit();
      this.#marks.forget();
      this.#looks = null;
    }
    this.repaintAll();
  }

  repaintAll() {
    this.#drawnView = "";
  }

  /** Whether marks appear with no motion, as in a racing stroke. @param {boolean} plain */
  set plain(plain) {
    this.#marks.plain = plain;
  }

  /** Catch up with the scene and the view, but for the marks. */
  refresh() {
    const scene = this.#scene;
    this.#unstretched ||= this.#stretch.begun;
    this.#stretch.end();
    const view = JSON.stringify(this.viewport);
    if (view !== this.#drawnView) this.#arrange();
    this.#drawnView = view;
    // A won board keeps its last look, crosses and all, to fade under the picture.
    if (!scene.picture || !this.#looks) this.#looks = looksOf(scene);
    for (const painter of this.#clues) painter.paint(scene);
  }

  /** Follow a view that is moving, with nothing drawn again. False if a `refresh` is due. */
  stretch(/** @type {number} */ now) {
    const { begun } = this.#stretch;
    const followed = this.#drawnView !== "" && this.#stretch.follow(this.#scene, now);
    if (followed && !begun) this.#settle();
    return followed;
  }

  /** Catch up with a stroke that has only changed its cells. False if that takes a `refresh`. */
  followStroke() {
    if (this.#stretch.begun) return false;
    const changes = this.#looks?.followDraft(this.#scene);
    if (changes) this.#marks.note(changes, performance.now());
    return Boolean(changes);
  }

  /** @param {number} now @returns {boolean} Whether any is still in motion. */
  paintMarks(now) {
    const moving = this.#looks !== null && this.#marks.paint(this.#scene, this.#looks, now);
    // One stretch tends to follow another.
    if (this.#unstretched) this.#settle();
    this.#unstretched = false;
    return moving;
  }

  /** @param {number} x @param {number} y @returns {Place} */
  placeAt(x, y) {
    const { viewport } = this;
    const cell = viewport.cellAt(x, y);
    if (viewport.x.contains(x) && viewport.y.contains(y)) return { cell: viewport.nearest(cell) };
    const [row, column] = viewport.nearest(cell);
    if (viewport.y.contains(y)) return this.#placeBeside("row", row, x);
    if (viewport.x.contains(x)) return this.#placeBeside("column", column, y);
    return {};
  }

  /** @param {Axis} axis @param {number} index @param {number} position @returns {Place} */
  #placeBeside(axis, index, position) {
    const { start, size, gutter, slid } = this.viewport.along(axis);
    if (position < start - gutter || position > start + size + RULER) return {};
    const line = { axis, index };
    if (position > start) return { line };
    const distance = (start - position + slid) / this.viewport.font;
    const slots = this.#scene.clueLayout.slots[axis][index];
    const run = slots.findIndex((slot) => slot.near <= distance && distance < farSide(slot));
    return run >= 0 && slots[run].length > 0 ? { line, run } : { line };
  }

  #settle() {
    for (const layer of this.#marks.sheet.layers) layer.settle();
    for (const { surface } of this.#clues) surface.settle();
  }

  #arrange() {
    const { x, y, cell, window } = this.viewport;
    placeElement(this.#paper, window);
    placeElement(this.#window, window);
    const [width, height] = [x.count * cell, y.count * cell];
    placeElement(this.cells, { x: -x.scroll, y: -y.scroll, width, height });
    this.cells.style.setProperty("--cell", `${cell}px`);
    this.#marks.clear();
    // A newcomer would take the line numbers for clues.
    this.#lines.paint(!this.#scene.lesson);
    for (const painter of this.#clues) painter.clear();
    this.#stretch.noteView();
  }
}
