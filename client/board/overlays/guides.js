/** What follows the player: the cursor, its row and column with their numbers, and the counter. */

/** @import { Scene } from "../scene.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Axis, Cell } from "../types.js" */
import { h } from "../../ui/dom.js";
import { AXES, BLANK, joinedLength, lineThrough } from "../marks.js";
import { placeElement } from "../paint/surface.js";
import { clamp, RULER } from "../viewport.js";
import { moveSpot, patchAt, spot } from "./spots.js";

/** A line lit from its clue to the far edge, with its number beyond that. */
export class Band {
  #stage;

  /** @param {Stage} stage @param {string} kind */
  constructor(stage, kind) {
    this.#stage = stage;
    this.light = h("div", { class: `board-layer board-band ${kind}` });
    this.number = h("div", { class: `board-layer board-number ${kind}`, "aria-hidden": "true" });
    stage.underlay.append(this.light);
    stage.element.append(this.number);
  }

  /** @param {Axis} axis @param {number | undefined} index */
  show(axis, index) {
    const { viewport } = this.#stage;
    const [across, along] = [viewport.across(axis), viewport.along(axis)];
    const hidden = index === undefined || index < across.first || index > across.last;
    this.light.hidden = this.number.hidden = hidden;
    if (hidden) return;
    const from = Math.max(across.edge(index), across.start);
    const thickness = Math.min(across.edge(index + 1), across.start + across.size) - from;
    const [start, length] = [along.start - along.gutter, along.gutter + along.size];
    const [middle, beyond] = [from + thickness / 2, start + length + RULER / 2 + 2];
    const row = axis === "row";
    placeElement(
      this.light,
      row
        ? { x: start, y: from, width: length, height: thickness }
        : { x: from, y: start, width: thickness, height: length },
    );
    this.light.style.backgroundSize = row ? `${along.gutter}px 100%` : `100% ${along.gutter}px`;
    const [x, y] = row ? [beyond, middle] : [middle, beyond];
    placeElement(this.number, { x: x - 9, y: y - 7.5, width: 18, height: 15 });
    setText(this.number, `${index + 1}`);
  }
}

/** Writing the same text again would still cost a layout. */
function setText(/** @type {Element} */ element, /** @type {string} */ text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Guides {
  #scene;
  #stage;
  #bands;
  #cursor = spot("board-cursor");
  #hold = spot("board-hold");
  #length = h("b");
  #joined = h("span");
  #counter = h(
    "div",
    { class: "board-layer board-counter", "aria-hidden": "true" },
    this.#length,
    this.#joined,
  );

  /** @param {Scene} scene @param {Stage} stage */
  constructor(scene, stage) {
    this.#scene = scene;
    this.#stage = stage;
    this.#bands = { row: new Band(stage, "current"), column: new Band(stage, "current") };
    stage.cells.append(this.#cursor, this.#hold);
    stage.element.append(this.#counter);
  }

  render() {
    const { current, marker, pressed, cursorShown, picture, hint, lesson } = this.#scene;
    for (const axis of AXES) {
      const line = current.cell ? lineThrough(current.cell, axis) : current.line;
      const index = line?.axis === axis && !lesson ? line.index : undefined;
      // Blue over a hint's amber would be mud.
      const hinted = hint?.line?.axis === axis && hint.line.index === index;
      this.#bands[axis].show(axis, hinted ? undefined : index);
    }
    this.#cursor.hidden = !cursorShown || Boolean(picture);
    moveSpot(this.#cursor, patchAt(pressed ?? marker.cursor));
    this.#hold.hidden = !pressed;
    if (pressed) moveSpot(this.#hold, patchAt(pressed));
    this.#count();
  }

  #count() {
    const { board, marker } = this.#scene;
    const { draft } = marker;
    const cells = draft?.drag.cells ?? [];
    this.#counter.hidden = cells.length < 2;
    if (!draft || cells.length < 2) return;
    const joined = draft.value > BLANK ? joinedLength(board, cells, draft.value) : 0;
    setText(this.#length, `${cells.length}`);
    setText(this.#joined, joined && joined !== cells.length ? `run ${joined}` : "");
    const [x, y] = this.#counterPosition(marker.cursor, cells[0][1] === cells[1][1]);
    this.#counter.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%)`;
  }

  /** Clear of the finger, and of the line being drawn. @param {Cell} end @param {boolean} upright */
  #counterPosition([row, column], upright) {
    const { x, y, cell, size } = this.#stage.viewport;
    const [left, top] = [x.edge(column + 0.5), y.edge(row + 0.5)];
    const reach = Math.max(cell / 2 + 22, 46);
    const aside = upright || top < reach + 16;
    const beside = left + (left > reach + 64 ? -1 : 1) * (reach + 20);
    return [
      clamp(aside ? beside : left, 44, size.width - 44),
      Math.max(top - (aside ? reach / 2 : reach), 16),
    ];
  }
}
