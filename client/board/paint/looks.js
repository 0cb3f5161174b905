/** How every cell should look in one frame. Two frames are compared to find what to repaint. No DOM. */

/** @import { Scene } from "../scene.js" */
import { BLANK, CROSS } from "../marks.js";

export const [PENCIL, PENDING, OUTLINED, PEER_CROSS] = [1, 2, 4, 8];

/** Flat arrays, row after row. */
export class Looks {
  /** @param {number} rows @param {number} columns */
  constructor(rows, columns) {
    this.columns = columns;
    this.value = new Int16Array(rows * columns);
    this.flags = new Uint8Array(rows * columns);
    /** The seat whose colour the mark takes, or 0. */
    this.author = new Uint16Array(rows * columns);
    /** The seat that is dragging over the cell, or 0. */
    this.peer = new Uint16Array(rows * columns);
  }

  /** -1, which a typed array ignores, for a cell off the side. @param {readonly number[]} cell */
  indexOf([row, column]) {
    return column >= 0 && column < this.columns ? row * this.columns + column : -1;
  }

  /** @param {readonly (readonly number[])[]} cells @param {number} flag */
  flag(cells, flag) {
    for (const cell of cells) this.flags[this.indexOf(cell)] |= flag;
  }

  /** @param {Looks} other @param {number} index */
  differsAt(other, index) {
    return (
      this.value[index] !== other.value[index] ||
      this.flags[index] !== other.flags[index] ||
      this.author[index] !== other.author[index] ||
      this.peer[index] !== other.peer[index]
    );
  }
}

/** @param {Scene} scene */
export function looksOf(scene) {
  const { clues, board, markedBy } = scene;
  const looks = new Looks(clues.rows.length, clues.columns.length);
  for (const [row, values] of board.entries()) {
    looks.value.set(values, row * looks.columns);
    if (scene.showAuthors && markedBy) looks.author.set(markedBy[row], row * looks.columns);
  }
  looks.flag(scene.pencil, PENCIL);
  looks.flag(scene.overdue, PENDING);
  looks.flag(scene.outlined, OUTLINED);
  looks.flag(scene.hint?.cells ?? [], OUTLINED);
  for (const { seat, drag, value } of scene.peers) {
    for (const cell of drag) looks.peer[looks.indexOf(cell)] = seat;
    if (value === CROSS) looks.flag(drag, PEER_CROSS);
  }
  addDraft(looks, scene);
  return looks;
}

/** @param {Looks} looks @param {Scene} scene */
function addDraft(looks, { marker, clearFirst, showAuthors, seat }) {
  const { draft } = marker;
  if (!draft) return;
  for (const cell of marker.changesOf(draft)) {
    const index = looks.indexOf(cell);
    if (draft.pencil !== null) {
      looks.flags[index] ^= PENCIL;
    } else if (!(clearFirst && draft.value > BLANK && looks.value[index] === CROSS)) {
      looks.value[index] = draft.value;
      looks.author[index] = showAuthors ? seat : 0;
    }
  }
}
