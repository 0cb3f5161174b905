/** Stand-ins for a socket and for IndexedDB, and rooms drawn as text. */

const VALUES = { ".": 0, x: -1, "#": 1, 2: 2 };
const SIGNS = Object.fromEntries(Object.entries(VALUES).map(([sign, value]) => [value, sign]));

export function rows(text) {
  return text.split(" ").map((row) => [...row].map((sign) => VALUES[sign]));
}

export function drawn(board) {
  return board.map((row) => row.map((value) => SIGNS[value]).join("")).join(" ");
}

/** Every mark belongs to `owner`. */
export function gameOf(text, owner = 1) {
  const board = rows(text);
  const marked_by = board.map((row) => row.map((value) => (value ? owner : 0)));
  return { board, marked_by, pencil: [], ticks: [], tallies: [], undo: [], redo: [], result: null };
}

export function roundOf(text, changes = {}) {
  return { number: 1, mode: "mistakes", ranked: false, game: gameOf(text), race: null, ...changes };
}

/** Cells of the first row. */
export function at(...columns) {
  return columns.map((column) => [0, column]);
}

export class FakeSocket {
  sent = [];
  closed = false;

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }

  reply(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  drop(code = 1006) {
    this.onclose?.({ code });
  }

  /** What has been sent since the last call. */
  take() {
    return this.sent.splice(0);
  }
}

export class FakeStorage {
  entries = [];

  async loadMoves(room) {
    // IndexedDB gives them by key, which is not the order of play.
    return structuredClone(this.entries.filter((entry) => entry.room === room)).reverse();
  }

  async saveMove(entry) {
    this.entries.push(structuredClone(entry));
  }

  async dropMoves(gone) {
    const nameOf = ({ move }) => `${move.sender}:${move.number}`;
    this.entries = this.entries.filter((entry) => !gone.map(nameOf).includes(nameOf(entry)));
  }
}
