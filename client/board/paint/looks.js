/** How every cell should look in one frame. Two frames are compared to find what to repaint. No DOM. */

/** @import { Scene } from "../scene.js" */
import { BLANK, CROSS, flatten } from "../marks.js";

export const [PENCIL, PENDING, OUTLINED, PEER_CROSS] = [1, 2, 4, 8];

/** Flat arrays, row after row. */
export class Looks {
  /** @param {Int16Array} value The marks. @param {number} columns */
  constructor(value, columns) {
    this.columns = columns;
    this.value = value;
    this.flags = new Uint8Array(value.length);
    /** The seat whose colour the mark takes, or 0. */
    this.author = new Uint16Array(value.length);
    /** The seat that is dragging over the cell, or 0. */
    this.peer = new Uint16Array(value.length);
  }

  /** -1, which a typed array ignores, for a cell off the side. @param {readonly number[]} cell */
  indexOf([row, column]) {
    return column >= 0 && column < this.columns ? row * this.columns + column : -1;
  }

  /** @param {readonly (readonly number[])[]} cells @param {number} flag */
  flag(cells, flag) {
    for (const cell of cells) this.flags[this.indexOf(cell)] |= flag;
  }

  /** The indexes of the cells that look different in `other`. @param {Looks} other */
  differences(other) {
    const { value, flags, author, peer } = this;
    const indexes = [];
    for (let index = 0; index < value.length; index++) {
      const same =
        value[index] === other.value[index] &&
        flags[index] === other.flags[index] &&
        author[index] === other.author[index] &&
        peer[index] === other.peer[index];
      if (!same) indexes.push(index);
    }
    return indexes;
  }
}

/** @param {Scene} scene */
export function looksOf(scene) {
  const looks = new Looks(scene.flatBoard.slice(), scene.clues.columns.length);
  if (scene.showAuthors && scene.markedBy) flatten(scene.markedBy, looks.author);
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
