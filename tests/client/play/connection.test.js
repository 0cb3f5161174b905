import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../../client/play/connection.js";
import { FakeSocket } from "./fakes.js";

function connecting(t, random = () => 1) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sockets = [];
  const received = [];
  const open = () => sockets[sockets.push(new FakeSocket()) - 1];
  const listener = {
    hello: async () => ({ type: "hello" }),
    receive: (reply) => received.push(reply.type),
    statusChanged() {},
  };
  const connection = new Connection(open, listener, random);
  connection.connect();
  /** How long it takes to open the next socket. */
  function wait() {
    const before = sockets.length;
    let ms = 0;
    for (; sockets.length === before && ms < 60_000; ms += 50) t.mock.timers.tick(50);
    return ms;
  }
  return { connection, sockets, received, wait };
}

function online(t) {
  const made = connecting(t);
  made.sockets[0].reply({ type: "snapshot" });
  return made;
}

test("it says hello first, and sends nothing else until it has arrived", async (t) => {
  const { connection, sockets } = connecting(t);
  await sockets[0].onopen();
  connection.send({ type: "cursor" });
  assert.deepEqual([sockets[0].sent, connection.status], [[{ type: "hello" }], "connecting"]);
});

test("the wait doubles with each failure up to a ceiling, and starts over after an arrival", (t) => {
  const { sockets, wait } = connecting(t);
  const afterDrop = () => {
    sockets.at(-1).drop();
    return wait();
  };
  assert.deepEqual(Array.from({ length: 7 }, afterDrop), [400, 800, 1600, 3200, 6400, 8000, 8000]);
  sockets.at(-1).reply({ type: "resumed" });
  assert.equal(afterDrop(), 400);
});

test("jitter takes up to half off a wait", (t) => {
  const { sockets, wait } = connecting(t, () => 0);
  sockets[0].drop();
  assert.equal(wait(), 200);
});

test("silence is met with a sync, and more silence with a new socket", (t) => {
  const { connection, sockets } = online(t);
  t.mock.timers.tick(8000);
  const [sync] = sockets[0].take();
  assert.equal(sync.type, "sync");
  sockets[0].reply({ type: "done", id: sync.id });
  t.mock.timers.tick(8000);
  assert.equal(connection.status, "online");
  t.mock.timers.tick(8000);
  assert.deepEqual([connection.status, sockets[0].closed], ["offline", true]);
});

test("a socket that never opens is given up", (t) => {
  const { sockets, wait } = connecting(t);
  assert.equal(wait(), 16_400);
  assert.ok(sockets[0].closed);
});

test("connecting again keeps the old socket, unheard, until the new one has arrived", (t) => {
  const { connection, sockets, received } = online(t);
  connection.connect();
  sockets[0].reply({ type: "events" });
  assert.equal(sockets[0].closed, false);
  sockets[1].reply({ type: "resumed" });
  assert.deepEqual([sockets[0].closed, received], [true, ["snapshot", "resumed"]]);
});

test("a refusal is final, and keeps its reason", (t) => {
  const { connection, sockets, wait } = online(t);
  sockets[0].reply({ type: "error", code: "removed", reason: "Out." });
  sockets[0].drop(4000);
  connection.connect();
  wait();
  assert.deepEqual([sockets.length, connection.status], [1, "refused"]);
  assert.deepEqual([connection.refusal.code, connection.refusal.message], ["removed", "Out."]);
});

test("a command is answered by its id, and fails rather than being sent again", async (t) => {
  const { connection, sockets } = online(t);
  const [answered, refused, lost] = ["hint", "say", "say"].map((type) => connection.ask({ type }));
  const ids = sockets[0].take().map(({ id }) => id);
  sockets[0].reply({ type: "error", id: ids[1], code: "turned_off", reason: "No." });
  sockets[0].reply({ type: "hint", id: ids[0] });
  sockets[0].drop();
  assert.equal((await answered).type, "hint");
  await assert.rejects(refused, { code: "turned_off" });
  await assert.rejects(lost, { code: "unreachable" });
});
