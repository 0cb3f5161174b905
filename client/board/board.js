/** `<nono-board>`. Its API is described in types.js. */

/** @import { BoardEvents, BoardState, Cell, Target } from "./types.js" */

export class NonoBoard extends HTMLElement {
  /** @type {Partial<BoardState>} */
  #state = {};
  #cells = document.createElement("canvas");

  connectedCallback() {
    this.#cells.dataset.testid = "cells";
    this.#cells.style.cssText = "width: 300px; image-rendering: pixelated; outline: 1px solid";
    this.#cells.oncontextmenu = (event) => event.preventDefault();
    this.#cells.onpointerup = ({ offsetX, offsetY, button }) => {
      const size = 300 / this.#cells.width;
      const cells = [[Math.floor(offsetY / size), Math.floor(offsetX / size)]];
      const detail = { cells, value: button === 2 ? -1 : 1 };
      this.dispatchEvent(new CustomEvent("stroke", { detail, bubbles: true }));
    };
    this.append(this.#cells);
  }

  /** @param {Partial<BoardState>} changes */
  update(changes) {
    const { clues, board } = Object.assign(this.#state, changes);
    this.#cells.width = clues?.columns.length ?? 1;
    this.#cells.height = clues?.rows.length ?? 1;
    const context = /** @type {CanvasRenderingContext2D} */ (this.#cells.getContext("2d"));
    for (const [row, values] of (board ?? []).entries()) {
      for (const [column, value] of values.entries()) {
        context.fillStyle = value < 0 ? "#ccc" : (clues?.palette[value] ?? "#000");
        context.fillRect(column, row, 1, 1);
      }
    }
  }

  /**
   * @template {keyof BoardEvents} Type
   * @param {Type} type
   * @param {(detail: BoardEvents[Type]) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {readonly Cell[]} _cells @param {number} _seat */
  showMistakes(_cells, _seat) {}

  /** @param {Target & {seat: number}} _ping */
  showPing(_ping) {}

  /** @param {string} _text */
  announce(_text) {}
}

customElements.define("nono-board", NonoBoard);

export async function createBoard() {
  return new NonoBoard();
}
