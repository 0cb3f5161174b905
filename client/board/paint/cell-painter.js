/** Draws the marks. From one frame to the next it repaints only the cells that look different. */

/** @import { Scene } from "../scene.js" */
/** @import { Viewport } from "../viewport.js" */
/** @import { Changes, Looks } from "./looks.js" */
/** @import { Context, Rect } from "./shapes.js" */
import { BLANK, CROSS } from "../../rules/marks.js";
import { seatColour } from "../../ui/badges.js";
import { GUESS, OUTLINED, PEER_CROSS, PENCIL, PENDING } from "./looks.js";
import { drawSymbol, fillBlock, fillInk, inset } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { mayMove } from "./theme.js";

const MOTION_MS = 130;
/** More changes at once than this are a whole new board, which appears without motion. */
const MOST_MOVING = 120;
/** In CSS pixels. Smaller cells have no room for rounded tiles, initials or motion. */
const ROOMY = 13;

export class CellPainter {
  sheet;
  /** With no motion. */
  plain = false;
  #viewport;
  /** What the canvas shows. @type {Looks | null} */
  #shown = null;
  #whole = true;
  /** The cells to draw again, by index. @type {Set<number>} */
  #stale = new Set();
  /** Cells in motion, by index. @type {Map<number, {since: number, before: number}>} */
  #moving = new Map();

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
    this.sheet = new Sheet(viewport);
  }

  /** The view or the colours have changed, so the next frame starts from nothing. */
  clear() {
    this.sheet.cover();
    this.#whole = true;
  }

  /** The next marks are another game's, and do not move in. */
  forget() {
    this.#shown = null;
    this.#whole = true;
    this.#moving.clear();
  }

  /**
   * @param {Scene} scene
   * @param {Looks} looks
   * @param {number} now
   * @returns {boolean} Whether a mark is still in motion.
   */
  paint(scene, looks, now) {
    const shown = this.#shown;
    this.#shown = looks;
    if (shown && shown !== looks) this.note(looks.changesSince(shown), now);
    for (const index of this.#moving.keys()) this.#stale.add(index);
    if (this.#whole) this.#noteMarked(looks);
    const { top, left, bottom, right } = this.#viewport.area;
    const line = this.#whole ? null : (scene.marker.draft?.drag.line ?? null);
    for (const index of this.#stale) {
      const [row, column] = [Math.floor(index / looks.columns), index % looks.columns];
      if (row < top || row > bottom || column < left || column > right) continue;
      const { layer, rect } = this.sheet.placeOf(row, column, line);
      layer.change();
      if (!this.#whole) layer.context.clearRect(...rect);
      this.#paintCell(layer.context, scene, looks, index, rect, now);
    }
    for (const [index, { since }] of this.#moving) {
      if (now - since >= MOTION_MS) this.#moving.delete(index);
    }
    this.#stale.clear();
    this.#whole = false;
    return this.#moving.size > 0;
  }

  /** The looks last painted have changed. @param {Changes} changes @param {number} since */
  note(changes, since) {
    for (const index of changes.keys()) this.#stale.add(index);
    if (this.plain || this.#viewport.cell < ROOMY || !mayMove()) return;
    const marked = [...changes].filter(([index, before]) => before !== this.#shown?.value[index]);
    if (marked.length > MOST_MOVING) return;
    for (const [index, before] of marked) this.#moving.set(index, { since, before });
  }

  /** On an empty canvas, a cell with nothing to show needs no drawing. @param {Looks} looks */
  #noteMarked({ value, flags, peer, columns }) {
    const { top, left, bottom, right } = this.#viewport.area;
    for (let row = top; row <= bottom; row++) {
      for (let index = row * columns + left; index <= row * columns + right; index++) {
        if (value[index] !== BLANK || flags[index] || peer[index]) this.#stale.add(index);
      }
    }
  }

  /**
   * @param {Context} context
   * @param {Scene} scene
   * @param {Looks} looks
   * @param {number} index
   * @param {Rect} rect
   * @param {number} now
   */
  #paintCell(context, scene, looks, index, rect, now) {
    const [value, flags, author] = [looks.value[index], looks.flags[index], looks.author[index]];

    // A new mark is there at once and settles to its size; an erased one shrinks away.
    const motion = this.#moving.get(index);
    const left = motion ? Math.max(1 - (now - motion.since) / MOTION_MS, 0) ** 2 : 0;
    if (looks.trial[index]) {
      this.#tried(context, scene, value, looks.trial[index], rect);
      const [x, y, width, height] = rect;
      const bar = Math.ceil(height * 0.13);
      if (flags & GUESS)
        fillBlock(context, [x, y + height - bar, width, bar], 0, scene.theme.focus);
    } else if (value !== BLANK) {
      this.#mark(context, scene, value, author, inset(rect, rect[2] * 0.16 * left));
    } else if (motion && left > 0) {
      context.globalAlpha = 0.4 * left;
      this.#mark(context, scene, motion.before, 0, inset(rect, rect[2] * 0.25 * (1 - left)));
    } else if (flags & PENCIL) {
      this.#pencil(context, rect, scene.theme.focus);
    }
    const peer = looks.peer[index];
    if (peer) {
      context.globalAlpha = flags & PEER_CROSS ? 0.18 : 0.5;
      fillBlock(context, rect, 0, seatColour(peer));
    }
    context.globalAlpha = 1;
    if (flags & PEER_CROSS && value === BLANK) this.#cross(context, rect, seatColour(peer));
    if (flags & PENDING) {
      // The paper's edge sets it off from a fill of any colour.
      this.#dogEar(context, rect, 0.52, scene.theme.paper);
      this.#dogEar(context, rect, 0.38, scene.theme.hint);
    }
    if (flags & OUTLINED) this.#outline(context, rect, scene.theme.hint);
  }

  /** @param {Context} context @param {Scene} scene @param {number} value @param {number} author @param {Rect} rect */
  #mark(context, scene, value, author, rect) {
    const { cell, ratio } = this.#viewport;
    const { theme, inks } = scene;
    if (value === CROSS) {
      this.#cross(context, rect, author ? seatColour(author) : theme.cross);
      return;
    }
    const ink = author ? { fill: seatColour(author), text: "#fff", faint: false } : inks[value];
    if (!ink) return;
    const roomy = cell >= ROOMY;
    const tile = inset(rect, roomy ? Math.floor(cell * ratio * 0.045) : 0);
    const rim = { colour: theme.soft, width: Math.max(Math.round(cell * ratio * 0.06), ratio) };
    fillInk(context, tile, roomy ? tile[2] * 0.13 : 0, ink, rim);

    const at = { x: tile[0] + tile[2] / 2, y: tile[1] + tile[3] / 2, size: tile[2] * 0.52 };
    if (author && roomy) {
      context.font = `650 ${Math.round(at.size)}px ${theme.font}`;
      context.fillStyle = ink.text;
      context.textAlign = "center";
      context.fillText(scene.initials.get(author) ?? "", at.x, at.y + at.size * 0.36, tile[2]);
    } else if (!author && scene.clueStyle.symbols && cell >= ROOMY / 2) {
      drawSymbol(context, value, at, ink.text);
    }
  }

  /**
   * A trial's mark: a disc in place of a tile, on blue. Those of inner trials are numbered.
   * @param {Context} context @param {Scene} scene @param {number} value @param {number} depth @param {Rect} rect
   */
  #tried(context, { theme, inks, clueStyle }, value, depth, rect) {
    const { cell, ratio } = this.#viewport;
    const [x, y, size] = rect;
    context.globalAlpha = depth % 2 ? 0.2 : 0.4;
    fillBlock(context, rect, 0, theme.focus);
    context.globalAlpha = 1;
    const ink = inks[value];
    if (value === CROSS) {
      this.#cross(context, rect, theme.focus);
    } else if (ink) {
      const rim = { colour: theme.soft, width: ratio };
      fillInk(context, inset(rect, size * 0.17), size * 0.33, ink, rim);
      const at = { x: x + size / 2, y: y + size / 2, size: size * 0.36 };
      if (clueStyle.symbols && cell >= ROOMY) drawSymbol(context, value, at, ink.text);
    }
    if (depth === 1 || cell < ROOMY) return;
    const side = Math.max(size * 0.34, 8 * ratio);
    fillBlock(context, [x, y, side * 0.8, side], 0, theme.focus);
    context.font = `700 ${Math.round(side * 0.95)}px ${theme.font}`;
    context.fillStyle = theme.paper;
    context.textAlign = "center";
    context.fillText(`${depth}`, x + side * 0.4, y + side * 0.85);
  }

  /** @param {Context} context @param {Rect} rect @param {string} colour */
  #cross(context, rect, colour) {
    if (this.#viewport.cell < ROOMY / 2) {
      fillBlock(context, inset(rect, rect[2] * 0.32), 0, colour);
      return;
    }
    const [x, y, width, height] = inset(rect, rect[2] * 0.29);
    context.strokeStyle = colour;
    context.lineWidth = Math.max(rect[2] * 0.07, 1.15 * this.#viewport.ratio);
    context.lineCap = "round";
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + width, y + height);
    context.moveTo(x + width, y);
    context.lineTo(x, y + height);
    context.stroke();
  }

  /** @param {Context} context @param {Rect} rect @param {string} colour */
  #pencil(context, [x, y, width, height], colour) {
    context.strokeStyle = colour;
    context.lineWidth = Math.max(width * 0.07, this.#viewport.ratio);
    context.beginPath();
    context.arc(x + width / 2, y + height / 2, width * 0.19, 0, 2 * Math.PI);
    context.stroke();
  }

  /**
   * A folded corner, which also shows on a cell that is waiting to be erased.
   * @param {Context} context @param {Rect} rect @param {number} share Of the cell's side. @param {string} colour
   */
  #dogEar(context, [x, y, width], share, colour) {
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(x + width * (1 - share), y);
    context.lineTo(x + width, y);
    context.lineTo(x + width, y + width * share);
    context.fill();
  }

  /** @param {Context} context @param {Rect} rect @param {string} colour */
  #outline(context, rect, colour) {
    context.strokeStyle = colour;
    context.lineWidth = Math.max(Math.round(rect[2] * 0.08), Math.min(2, rect[2] / 4));
    context.strokeRect(...inset(rect, context.lineWidth / 2));
  }
}
