/** Draws the clues of the rows, or of the columns. It repaints only lines that have changed. */

/** @import { Slot } from "../clue-layout.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Axis } from "../../api/grid.js" */
/** @import { Viewport } from "../viewport.js" */
/** @import { Rect } from "./shapes.js" */
import { farSide, NUMBER_GAP, SYMBOL_SIZE } from "../clue-layout.js";
import { Layer } from "./layer.js";
import { drawSymbol, fillBlock, fillInk, inset } from "./shapes.js";

/** In CSS pixels. Below this font size a number would be a smudge, so it is drawn as a dash. */
const LEGIBLE = 4.5;
/** The length of the fade where a clue is cut off. */
const FADE = 22;

export class CluePainter {
  #viewport;
  #axis;
  /** For each line, which of its numbers were dimmed and ticked when it was drawn. @type {string[]} */
  #shown = [];

  /** @param {Viewport} viewport @param {Axis} axis */
  constructor(viewport, axis) {
    this.#viewport = viewport;
    this.#axis = axis;
    this.surface = new Layer(`${axis}-clues`);
    this.surface.element.classList.add("board-clues");
  }

  /** The view or the colours have changed, so the next frame starts from nothing. */
  clear() {
    this.surface.cover(this.#viewport.gutterOf(this.#axis), this.#viewport.ratio);
    this.#shown = [];
  }

  /** @param {Scene} scene */
  paint(scene) {
    const axis = this.#axis;
    const lines = this.#viewport.across(axis);
    if (!this.#viewport.along(axis).gutter) return;
    // Setting a canvas's font makes the browser work out styles, so it is done once.
    if (this.#shown.length === 0) {
      const font = `600 ${this.#viewport.font * this.#viewport.ratio}px ${scene.theme.font}`;
      Object.assign(this.surface.context, { font, textAlign: "center" });
    }
    for (let index = lines.first; index <= lines.last; index++) {
      const matched = scene.matched[axis][index];
      const ticked = scene.ticked[axis].get(index) ?? [];
      const { broken, finished } = scene.readings.of({ axis, index });
      const look = `${matched}${ticked}${broken}${finished}`;
      if (this.#shown[index] === look) continue;
      this.#shown[index] = look;
      this.surface.change();
      this.#paintLine(scene, index, matched, ticked);
    }
  }

  /**
   * A part of a line's strip, between two distances from the grid.
   * @param {number} index @param {number} near @param {number} far @returns {Rect}
   */
  #rectOf(index, near, far) {
    const { surface } = this;
    const { x, y } = this.#viewport;
    const [left, top, right, bottom] =
      this.#axis === "row"
        ? [x.start - far, y.edge(index), x.start - near, y.edge(index + 1)]
        : [x.edge(index), y.start - far, x.edge(index + 1), y.start - near];
    const [x0, y0] = [surface.x(left), surface.y(top)];
    return [x0, y0, surface.x(right) - x0, surface.y(bottom) - y0];
  }

  /** @param {Scene} scene @param {number} index @param {boolean} matched @param {number[]} ticked */
  #paintLine(scene, index, matched, ticked) {
    const { context } = this.surface;
    const { font, cell, ratio } = this.#viewport;
    const { gutter, slid } = this.#viewport.along(this.#axis);
    const slots = scene.clueLayout.slots[this.#axis][index];
    const { broken, finished } = scene.readings.of({ axis: this.#axis, index });
    const strip = this.#rectOf(index, 0, gutter);
    const radius = Math.min(cell * 0.2, 7) * ratio;
    context.clearRect(...strip);
    if (index % 2 === 0) {
      fillBlock(context, this.#rectOf(index, -cell, gutter), radius, scene.theme.strip);
    }
    for (const [run, slot] of slots.entries()) {
      const [near, far] = [slot.near * font - slid, farSide(slot) * font - slid];
      if (far < 0 || near > gutter) continue;
      const tick = ticked.includes(run);
      const dim = matched || tick || finished.includes(run);
      this.#paintNumber(scene, slot, this.#rectOf(index, near, far), dim, tick);
    }
    if (farSide(slots[0]) * font - slid > gutter + 1) this.#signalCut(scene, index, gutter, -1);
    if (slid > slots[slots.length - 1].near * font + 1) this.#signalCut(scene, index, 0, 1);
    if (broken) this.#flag(scene, strip);
  }

  /** Amber behind the numbers, and a dashed outline for whoever cannot tell amber. */
  #flag(/** @type {Scene} */ { theme }, /** @type {Rect} */ strip) {
    const { context } = this.surface;
    const { cell, ratio } = this.#viewport;
    const width = Math.round((cell < 14 ? 1 : 1.5) * ratio);
    context.save();
    context.strokeStyle = theme.ink;
    context.lineWidth = width;
    context.lineCap = "butt";
    context.setLineDash([3 * width, 2 * width]);
    context.strokeRect(...inset(strip, width / 2));
    context.globalCompositeOperation = "destination-over";
    context.globalAlpha = 0.35;
    fillBlock(context, strip, 0, theme.hint);
    context.restore();
  }

  /**
   * @param {Scene} scene
   * @param {Slot} slot
   * @param {Rect} rect
   * @param {boolean} dim
   * @param {boolean} ticked
   */
  #paintNumber({ theme, inks, clueStyle }, { length, colour }, rect, dim, ticked) {
    const { context } = this.surface;
    const { ratio } = this.#viewport;
    const font = this.#viewport.font * ratio;
    const chip = clueStyle.chips && colour > 0;
    const legible = font >= LEGIBLE * ratio;
    const text = dim ? theme.dim : chip ? inks[colour].text : theme.ink;
    const box = this.#chipIn(rect, font);
    if (chip) {
      context.globalAlpha = dim ? 0.16 : 1;
      const rim = { colour: theme.soft, width: Math.round(ratio * 0.7) };
      fillInk(context, box, legible ? font * 0.24 : 0, inks[colour], rim);
      context.globalAlpha = 1;
    }
    if (!legible) {
      if (!chip) fillBlock(context, inset(box, font * 0.25), 0, dim ? theme.line : theme.soft);
      return;
    }
    const at = { x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 };
    if (chip && clueStyle.symbols) {
      const along = this.#axis === "row" ? "x" : "y";
      const extent = box[along === "x" ? 2 : 3];
      const symbol = { ...at, [along]: at[along] - extent / 2 + font * 0.5, size: font * 0.58 };
      drawSymbol(context, colour, symbol, text);
      at[along] += (font * SYMBOL_SIZE) / 2;
    }
    context.fillStyle = text;
    // Narrowed if need be, so that the 12s of two columns never read as 1212.
    const inRow = chip || length < 10 ? box[2] : rect[2] - font * NUMBER_GAP;
    const room = this.#axis === "column" ? Math.min(box[2], rect[2] * 0.82) : inRow;
    context.fillText(`${length}`, at.x, at.y + font * 0.36, room - (chip ? ratio : 0));
    if (ticked) this.#strike(at, font * 0.42, theme.soft);
  }

  /** A slot less a margin, and no wider across its line than suits the font. @returns {Rect} */
  #chipIn(/** @type {Rect} */ rect, /** @type {number} */ font) {
    const [x, y, width, height] = inset(rect, Math.max(Math.round(font * 0.05), 0.5));
    const row = this.#axis === "row";
    const spare = Math.max(Math.floor(((row ? height : width) - font * 1.6) / 2), 0);
    return row
      ? [x, y + spare, width, height - 2 * spare]
      : [x + spare, y, width - 2 * spare, height];
  }

  /** @param {{x: number, y: number}} centre @param {number} reach @param {string} colour */
  #strike({ x, y }, reach, colour) {
    this.#stroke(colour, reach / 4, [x - reach, y + reach], [x + reach, y - reach]);
  }

  /**
   * Fades the numbers toward an end of the strip, and points past it.
   * @param {Scene} scene
   * @param {number} index
   * @param {number} end Its distance from the grid.
   * @param {number} direction -1 to point away from the grid, and 1 toward it.
   */
  #signalCut({ theme }, index, end, direction) {
    const { context } = this.surface;
    const row = this.#axis === "row";
    /** The middle of the strip, this far in from the end. @returns {[number, number]} */
    const point = (/** @type {number} */ inward, aside = 0) => {
      const distance = end + direction * inward;
      const [x, y, width, height] = this.#rectOf(index, distance, distance);
      const off = aside * this.#viewport.ratio;
      return row ? [x, y + height / 2 + off] : [x + width / 2 + off, y];
    };
    const fade = context.createLinearGradient(...point(FADE / 2.4), ...point(FADE));
    fade.addColorStop(0, "#000");
    fade.addColorStop(1, "#0000");
    const ends = [end, end + direction * FADE];
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = fade;
    context.fillRect(...this.#rectOf(index, Math.min(...ends), Math.max(...ends)));
    context.globalCompositeOperation = "source-over";
    const arm = Math.min(this.#viewport.cell * 0.25, 3.5);
    const chevron = [point(2 + arm, -arm), point(2), point(2 + arm, arm)];
    this.#stroke(theme.focus, arm * 0.5 * this.#viewport.ratio, ...chevron);
  }

  /** @param {string} colour @param {number} width @param {...[number, number]} points */
  #stroke(colour, width, ...points) {
    const { context } = this.surface;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = context.lineJoin = "round";
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.stroke();
  }
}
