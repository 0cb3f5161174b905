/** A hint on the board: its line, lit, with the placements drawn along it. */

import { BLANK, CROSS, stretchesOf, targetOf } from "../../rules/marks.js";
/** @import { Scene } from "../scene.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Line } from "../../api/grid.js" */
/** @import { Hint } from "../types.js" */
import { fill, h } from "../../ui/dom.js";
import { Band } from "./guides.js";
import { spot } from "./spots.js";

export class HintOverlay {
  #scene;
  #stage;
  #band;
  #bars = h("div");
  #supposed = h("div", { "aria-hidden": "true" });
  #labels = [0, 1].map(() => h("div", { class: "board-layer board-label", hidden: true }));
  #shown = "null";

  /** @param {Scene} scene @param {Stage} stage */
  constructor(scene, stage) {
    this.#scene = scene;
    this.#stage = stage;
    this.#band = new Band(stage, "hinted");
    stage.cells.append(this.#bars, this.#supposed);
    stage.element.append(...this.#labels);
  }

  /** Notice a new hint, and bring it into view. */
  follow() {
    const hint = this.#hint;
    const key = JSON.stringify(hint);
    if (key === this.#shown) return;
    this.#shown = key;
    const { line, placements = [], cells = [], supposed = [] } = hint ?? {};
    fill(this.#bars, line && placements.map((_, lane) => this.#barsOf(line, placements, lane)));
    fill(this.#supposed, supposed.map(supposedMark));
    // A label would cover the next line, so only a row that stands alone has them.
    const labelled = line && this.#scene.lesson && this.#scene.clues.rows.length === 1;
    for (const [lane, label] of this.#labels.entries()) {
      label.textContent = (labelled && placements[lane]?.label) || "";
    }
    const { viewport } = this.#stage;
    if (cells.length) viewport.seek({ row: cells[0][0], column: cells[0][1] });
    else if (line) viewport.seek(targetOf(line));
  }

  render() {
    const line = this.#hint?.line;
    this.#band.show(line?.axis ?? "row", line?.index);
    this.#band.reword();
    for (const [lane, label] of this.#labels.entries()) {
      label.toggleAttribute("hidden", !this.#band.shown || !label.textContent);
      if (!label.hidden) this.#placeLabel(label, lane);
    }
  }

  get #hint() {
    return this.#scene.picture ? null : this.#scene.hint;
  }

  /**
   * Each placement has a lane of the line's width, with a bar for each run.
   * @param {Line} line
   * @param {NonNullable<Hint["placements"]>} placements
   * @param {number} lane
   */
  #barsOf({ axis, index }, placements, lane) {
    const pitch = Math.min(0.6 / placements.length, 0.3);
    const width = pitch / 2;
    const side = index + 0.5 + (lane + 0.25 - placements.length / 2) * pitch;
    const runs = stretchesOf(placements[lane].cells).filter(({ value }) => value > BLANK);
    return runs.map(({ start, length, value }) => {
      const [from, extent] = [start + 0.2, length - 0.4];
      const bar = spot(
        "board-bar",
        axis === "row"
          ? { row: side, rows: width, column: from, columns: extent }
          : { column: side, columns: width, row: from, rows: extent },
      );
      const { inks, clueStyle } = this.#scene;
      if (clueStyle.chips) bar.style.background = inks[value].fill;
      bar.classList.toggle("faint", inks[value].faint);
      return bar;
    });
  }

  /**
   * The first lane's label stands above the row's start, and the second's below its end.
   * @param {HTMLElement} label @param {number} lane
   */
  #placeLabel(label, lane) {
    const { x, y } = this.#stage.viewport;
    const [left, top] = [x.start + lane * x.size, y.edge(lane) + (lane ? 2 : -2)];
    const corner = lane ? "-100%, 0" : "0, -100%";
    label.style.transform = `translate(${left}px, ${top}px) translate(${corner})`;
  }
}

/** @param {readonly number[]} mark */
function supposedMark([row, column, value, step]) {
  const element = spot(`board-supposed ${value === CROSS ? "crossed" : ""}`, { row, column });
  element.append(step ? `${step}` : "?");
  return element;
}
