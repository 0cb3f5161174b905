/** Shapes that both cells and clues are made of. Sizes are in device pixels. */

/** @import { Ink } from "../inks.js" */
import { SYMBOL_BOX, symbolOf } from "../symbols.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {readonly [x: number, y: number, width: number, height: number]} Rect */

/** @param {Rect} rect @param {number} by @returns {Rect} */
export function inset([x, y, width, height], by) {
  return [x + by, y + by, width - 2 * by, height - 2 * by];
}

/** @param {Context} context @param {Rect} rect @param {number} radius @param {string} colour */
export function fillBlock(context, rect, radius, colour) {
  context.fillStyle = colour;
  if (radius < 1) {
    context.fillRect(...rect);
    return;
  }
  context.beginPath();
  context.roundRect(...rect, radius);
  context.fill();
}

/**
 * A block of a puzzle's colour. One that could pass for paper gets a rim.
 * @param {Context} context
 * @param {Rect} rect
 * @param {number} radius
 * @param {Ink} ink
 * @param {{colour: string, width: number}} rim
 */
export function fillInk(context, rect, radius, ink, rim) {
  if (ink.faint) fillBlock(context, rect, radius, rim.colour);
  const edge = ink.faint ? Math.min(rim.width, rect[2] / 4) : 0;
  fillBlock(context, inset(rect, edge), radius - edge, ink.fill);
}

/**
 * @param {Context} context
 * @param {number} colour The cell value whose symbol it is.
 * @param {{x: number, y: number, size: number}} at Its centre and its width.
 * @param {string} style
 */
export function drawSymbol(context, colour, { x, y, size }, style) {
  const { path, hollow } = symbolOf(colour);
  context.setTransform(size / SYMBOL_BOX, 0, 0, size / SYMBOL_BOX, x, y);
  context.fillStyle = context.strokeStyle = style;
  context.lineWidth = 1;
  if (hollow) context.stroke(new Path2D(path));
  else context.fill(new Path2D(path));
  context.resetTransform();
}
