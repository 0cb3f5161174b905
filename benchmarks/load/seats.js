// A seat at either server, behind one interface.

import WebSocket from "ws";
import { SIDE } from "./strokes.js";

/**
 * @typedef {object} Seat
 * @property {(stroke: {cells: [number, number][], value: number}) => void} stroke
 * @property {(cell: [number, number]) => void} [cursor]
 * @property {() => void} close
 *
 * @typedef {((cell: number, value: number) => void) | null} Watcher
 * Told of each changed cell. A seat without one reads its messages and does not decode them.
 */

/**
 * @param {string} url @param {string} room @param {string} token @param {Watcher} watcher
 * @returns {Promise<Seat>}
 */
export function nonoroomSeat(url, room, token, watcher) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1/rooms/${room}/socket`, {
    headers: { authorization: `Bearer ${token}` },
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  const sender = Math.random().toString(36).slice(2);
  let number = 0;
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("open", () => send({ type: "hello", protocol: 1 }));
    socket.once("message", (first) => {
      if (!first.includes('"type":"snapshot"')) return reject(new Error(String(first)));
      if (watcher) socket.on("message", (data) => watchEvents(JSON.parse(String(data)), watcher));
      resolve({
        stroke: (stroke) => send({ type: "stroke", sender, number: ++number, round: 1, ...stroke }),
        cursor: (cell) => send({ type: "cursor", cell }),
        close: () => socket.close(),
      });
    });
  });
}

/** @param {any} message @param {NonNullable<Watcher>} watcher */
function watchEvents(message, watcher) {
  if (message.type === "error") throw new Error(message.reason);
  for (const event of message.events ?? []) {
    for (const [row, column, value] of event.cells) watcher(row * SIDE + column, value);
  }
}

/**
 * @param {string} url @param {{id?: string}} room Given its id by the first seat.
 * @param {Watcher} watcher @returns {Promise<Seat>}
 */
export async function colyseusSeat(url, room, watcher) {
  // Without Node's own WebSocket, the SDK uses the same library as the seats above.
  Reflect.deleteProperty(globalThis, "WebSocket");
  const { Callbacks, Client } = await import("@colyseus/sdk");
  const client = new Client(url);
  const joined = await (room.id ? client.joinById(room.id) : client.create("nonogram"));
  room.id = joined.roomId;
  await new Promise((resolve) => joined.onStateChange.once(resolve));
  if (watcher) Callbacks.get(joined).onChange("cells", watcher);
  else joined.connection.transport.ws.onmessage = null;
  return { stroke: (stroke) => joined.send("stroke", stroke), close: () => joined.leave() };
}
