/** Styles that may change in every frame. Writing one costs the browser work, even if it is the same. */

import { h } from "../../ui/dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box In CSS pixels. */

/** @typedef {HTMLElement | SVGElement} Styled */

/** @type {WeakMap<Styled, Record<string, string>>} */
const written = new WeakMap();

/** @param {Styled} element @param {string} name @param {string} value */
export function setStyle(element, name, value) {
  const known = written.get(element) ?? {};
  if (known[name] === value) return;
  known[name] = value;
  written.set(element, known);
  element.style.setProperty(name, value);
}

/** Unlike the attribute, this costs no layout. @param {HTMLElement} element @param {boolean} hidden */
export function setHidden(element, hidden) {
  setStyle(element, "visibility", hidden ? "hidden" : "");
}

/** An element of no size, which carries what moves in every frame. @param {...Element} load */
export function mover(...load) {
  return h("div", { class: "board-mover" }, load);
}

/** @param {Styled} element @param {number} x @param {number} y */
export function moveElement(element, x, y) {
  setStyle(element, "transform", `translate(${x}px, ${y}px)`);
}

/** @param {Styled} element @param {Box} box */
export function placeElement(element, { x, y, width, height }) {
  moveElement(element, x, y);
  // Rounded, or a difference in the last digit would cost a layout.
  setStyle(element, "width", `${Math.round(width * 1000) / 1000}px`);
  setStyle(element, "height", `${Math.round(height * 1000) / 1000}px`);
}
