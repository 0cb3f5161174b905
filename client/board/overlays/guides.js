/**
 * What follows the player: the cursor, its row and column with their numbers, and the counter.
 * They change on every frame of a drag, so they only ever move by a transform, which costs no layout.
 */

import { gettext } from "../../locales/gettext.js";
import { AXES, BLANK, lineThrough } from "../../rules/marks.js";
import { joinedLength } from "../../rules/strokes.js";
/** @import { Haste } from "../haste.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Axis, Cell } from "../../api/grid.js" */
import { h } from "../../ui/dom.js";
import { moveElement, mover, placeElement, setHidden, setStyle } from "../paint/placing.js";
import { clamp, RULER } from "../viewport.js";
import { moveSpot, patchAt, spot } from "./spots.js";

/** The most room that the counter takes. */
const COUNTER = { width: 116, height: 32 };
const FAR = 1000;
/** The first text in a font is slow to lay out, so the labels have some before any drag. */
const DIGITS = "0123456789";

/** @param {HTMLElement} label @param {string} text */
function write(label, text) {
  if (label.textContent !== text) label.textContent = text;
}

/** Out of sight, which is cheaper than hidden. @param {HTMLElement} element */
function park(element) {
  moveElement(element, -FAR, -FAR);
}

/** A line lit from its clue to the far edge, with its number beyond that. */
export class Band {
  #viewport;
  #light;
  #number;
  #mover;
  /** @type {number | undefined} */
  #index;

  /** @param {Stage} stage @param {"current" | "hinted"} kind */
  constructor(stage, kind) {
    this.#viewport = stage.viewport;
    this.#light = h("div", { class: `board-layer board-band ${kind}` });
    this.#number = h(
      "b",
      { class: `board-layer board-number ${kind}`, "aria-hidden": "true" },
      DIGITS,
    );
    this.#mover = mover(this.#light, this.#number);
    stage.underlay.append(this.#mover);
  }

  get shown() {
    return this.#index !== undefined;
  }

  /** @param {Axis} axis @param {number | undefined} index */
  show(axis, index) {
    const [across, along] = [this.#viewport.across(axis), this.#viewport.along(axis)];
    const hidden = index === undefined || index < across.first || index > across.last;
    const appearing = !this.shown;
    this.#index = hidden ? undefined : index;
    setHidden(this.#mover, hidden);
    if (hidden) return;
    if (appearing) this.reword();
    const { from, size: thickness } = across.partInView(index);
    const [start, length] = [along.start - along.gutter, along.gutter + along.size];
    const [beyond, middle] = [length + RULER / 2 + 2, Math.round(thickness * 50) / 100];
    if (axis === "row") {
      moveElement(this.#mover, start, from);
      placeElement(this.#light, { x: 0, y: 0, width: length, height: thickness });
      setStyle(this.#light, "background-size", `${along.gutter}px 100%`);
      moveElement(this.#number, beyond, middle);
    } else {
      moveElement(this.#mover, from, start);
      placeElement(this.#light, { x: 0, y: 0, width: thickness, height: length });
      setStyle(this.#light, "background-size", `100% ${along.gutter}px`);
      moveElement(this.#number, middle, beyond);
    }
  }

  park() {
    park(this.#mover);
  }

  reword() {
    if (this.#index !== undefined) write(this.#number, `${this.#index + 1}`);
  }
}

export class Guides {
  #scene;
  #stage;
  #bands;
  #cursor = mover(spot("board-cursor", patchAt([0, 0])));
  #hold = spot("board-hold");
  #span = spot("board-span");
  #count = h("b", { class: "board-layer board-counter", "aria-hidden": "true" }, DIGITS);
  #counter = mover(this.#count);
  #counting = false;

  /** @param {Scene} scene @param {Stage} stage */
  constructor(scene, stage) {
    this.#scene = scene;
    this.#stage = stage;
    this.#bands = AXES.map(() => new Band(stage, "current"));
    stage.cells.append(this.#span, this.#cursor, this.#hold);
    stage.element.append(this.#counter);
  }

  /**
   * New text costs a layout, and a quick stroke's cannot be read, so it waits. A racing stroke has
   * only its own line lit.
   * @param {Haste["speed"]} speed
   */
  render(speed) {
    const { current, marker, pressed, cursorShown, picture, hint, lesson } = this.#scene;
    const racing = speed === "racing";
    const start = marker.draft?.drag.cells[0];
    for (const [which, axis] of AXES.entries()) {
      const line = current.cell ? lineThrough(current.cell, axis) : current.line;
      const index = line?.axis === axis ? line.index : undefined;
      // Blue over a hint's amber would be mud.
      const hinted = hint?.line?.axis === axis && hint.line.index === index;
      if (racing && start?.[which] !== index) this.#bands[which].park();
      else this.#bands[which].show(axis, hinted || lesson ? undefined : index);
      if (speed === "calm") this.#bands[which].reword();
    }
    const [row, column] = pressed ?? marker.cursor;
    const { cell } = this.#stage.viewport;
    setHidden(this.#cursor, !cursorShown || Boolean(picture));
    if (racing) park(this.#cursor);
    else moveElement(this.#cursor, column * cell, row * cell);
    this.#hold.toggleAttribute("hidden", !pressed);
    if (pressed) moveSpot(this.#hold, patchAt(pressed));
    this.#measure();
    if (racing) park(this.#counter);
    else this.#moveCounter();
    if (speed === "calm") this.#rewordCounter();
  }

  #measure() {
    const { marker, picture } = this.#scene;
    const span = picture ? null : (marker.draft ?? marker.measured);
    setHidden(this.#span, !span?.measures);
    if (!span?.measures) return;
    const { cells } = span.drag;
    const [[top, left], [bottom, right]] = [cells[0], cells[cells.length - 1]];
    moveSpot(this.#span, {
      row: Math.min(top, bottom),
      column: Math.min(left, right),
      rows: Math.abs(bottom - top) + 1,
      columns: Math.abs(right - left) + 1,
    });
  }

  /** The stroke or the span whose length is shown. */
  get #counted() {
    const { marker, picture } = this.#scene;
    const draft = picture ? null : (marker.draft ?? marker.measured);
    return draft && draft.drag.cells.length > 1 ? draft : null;
  }

  #moveCounter() {
    const cells = this.#counted?.drag.cells;
    if (cells && !this.#counting) this.#rewordCounter();
    this.#counting = Boolean(cells);
    setHidden(this.#counter, !cells);
    if (!cells) return;
    const [x, y] = this.#counterPosition(cells[cells.length - 1], cells[0][1] === cells[1][1]);
    moveElement(this.#counter, Math.round(x), Math.round(y));
  }

  #rewordCounter() {
    if (!this.#counted) return;
    const { drag, value } = this.#counted;
    const { length } = drag.cells;
    const joined = value > BLANK ? joinedLength(this.#scene.board, drag.cells, value) : 0;
    if (!joined || joined === length) return write(this.#count, `${length}`);
    // Translators: a drag of {length} cells makes a run of {joined}. There is room for 12 letters.
    write(this.#count, gettext("{length} · run {joined}", { length, joined }));
  }

  /** Clear of the finger, and of the line being drawn. @param {Cell} end @param {boolean} upright */
  #counterPosition([row, column], upright) {
    const { x, y, cell, size } = this.#stage.viewport;
    const [left, top] = [x.edge(column + 0.5), y.edge(row + 0.5)];
    const [halfWidth, halfHeight] = [COUNTER.width / 2, COUNTER.height / 2];
    const above = Math.max(cell / 2 + halfHeight + 6, 46);
    if (!upright && top > above + halfHeight) {
      return [clamp(left, halfWidth, size.width - halfWidth), top - above];
    }
    const beside = cell / 2 + halfWidth;
    const side = left - beside > x.start || left + beside + halfWidth > size.width ? -1 : 1;
    return [left + side * beside, Math.max(top - above / 2, halfHeight)];
  }
}
