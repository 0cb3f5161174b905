// The peer: a Colyseus room that judges strokes as Nonoroom does, and stores nothing.
// Usage: node colyseus-room.js PORT [PATCH_MS]

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { SIDE } from "./strokes.js";

const [port, patchMs] = process.argv.slice(2).map(Number);
const Game = schema({ cells: t.array("int8"), mistakes: t.uint32() }, "Game");
const PICTURE = new Int8Array(SIDE * SIDE).fill(1);

class Nonogram extends Room {
  onCreate() {
    if (patchMs) this.patchRate = patchMs;
    this.state = new Game({ mistakes: 0 });
    this.state.cells.push(...new Int8Array(SIDE * SIDE));
    this.onMessage("stroke", (_client, { cells, value }) => this.stroke(cells, value));
  }

  /** @param {[number, number][]} cells @param {number} value */
  stroke(cells, value) {
    const inside = (/** @type {number} */ n) => Number.isInteger(n) && n >= 0 && n < SIDE;
    if (![-1, 0, 1].includes(value) || !cells.every((cell) => cell.every(inside))) return;
    const board = this.state.cells;
    cells.forEach(([row, column], order) => {
      const at = row * SIDE + column;
      if (value !== 0 && order > 0 && board[at] !== 0) return;
      const wrong = value === 1 && PICTURE[at] !== 1;
      if (wrong && board[at] !== -1) this.state.mistakes += 1;
      board[at] = wrong ? -1 : value;
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("nonogram", Nonogram);
await server.listen(port, "127.0.0.1");
console.log("Ready. Press Ctrl+C to stop.");
