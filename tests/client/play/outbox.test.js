import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../../client/play/outbox.js";
import { at, FakeStorage } from "./fakes.js";

function filled(storage, ...columns) {
  const outbox = new Outbox("room", storage);
  for (const column of columns) outbox.add({ type: "stroke", value: 1, cells: at(column) }, 1, "h");
  return outbox;
}

const columns = (moves) => moves.map((move) => move.cells[0][1]);
const numbers = (moves) => moves.map((move) => move.number);

test("a sender's name is one that the server accepts, and its numbers rise by one", () => {
  const { moves } = filled(new FakeStorage(), 5, 6, 7);
  assert.match(moves[0].sender, /^[\w-]{12}$/);
  assert.deepEqual(numbers(moves), [1, 2, 3]);
});

test("a move is due once, until the outbox is rewound", () => {
  const outbox = filled(new FakeStorage(), 0, 1);
  assert.deepEqual([numbers(outbox.due()), outbox.due()], [[1, 2], []]);
  outbox.settle(outbox.senders[0], 1);
  outbox.rewind();
  assert.deepEqual(numbers(outbox.due()), [2]);
});

test("a backlog goes out a window at a time", () => {
  const outbox = filled(new FakeStorage(), ...Array(40).keys());
  assert.equal(outbox.due().length, 32);
  outbox.settle(outbox.senders[0], 2);
  assert.deepEqual(numbers(outbox.due()), [33, 34]);
});

test("a later page load sends the earlier one's moves first, even if the clock went back", async (t) => {
  const storage = new FakeStorage();
  const [earlier] = filled(storage, 0, 1).senders;
  t.mock.method(Date, "now", () => 0);
  const later = filled(storage);
  await later.gather();
  later.add({ type: "stroke", value: 1, cells: at(2) }, 1, "h");

  const third = filled(storage);
  await third.gather();
  assert.deepEqual(columns(third.due()), [0, 1]);
  third.settle(earlier, 2);
  assert.deepEqual(columns(third.due()), [2]);
});

test("another room's moves are left alone", async () => {
  const storage = new FakeStorage();
  filled(storage, 0);
  const elsewhere = new Outbox("other", storage);
  await elsewhere.gather();
  assert.deepEqual(elsewhere.moves, []);
});

test("a move judged while the storage is being read does not come back", async () => {
  const outbox = filled(new FakeStorage(), 0);
  const gathering = outbox.gather();
  outbox.settle(outbox.senders[0], 1);
  await gathering;
  assert.deepEqual(outbox.moves, []);
});

test("on arrival, judged moves leave the storage and only unheard refusals are told", () => {
  const storage = new FakeStorage();
  const outbox = filled(storage, 0, 1, 2);
  const [sender] = outbox.senders;
  outbox.settle(sender, 1);
  const refused = [{ number: 1 }, { number: 2 }];
  const told = outbox.reconcile("h", { [sender]: { last: 2, refused } });
  assert.deepEqual(told, { refused: [{ number: 2 }], lost: 0 });
  assert.deepEqual(numbers(storage.entries.map((entry) => entry.move)), [3]);
});

test("a new history voids the outbox, and play goes on under a new sender", () => {
  const storage = new FakeStorage();
  const outbox = filled(storage, 0, 1);
  const [sender] = outbox.senders;
  assert.equal(outbox.reconcile("restored", { [sender]: { last: 0, refused: [] } }).lost, 2);
  assert.deepEqual(storage.entries, []);
  outbox.add({ type: "restart" }, 1, "restored");
  assert.notEqual(outbox.moves[0].sender, sender);
  assert.equal(outbox.moves[0].number, 1);
});

test("a sender whose confirmed moves the server has forgotten is replaced", () => {
  const outbox = filled(new FakeStorage(), 0, 1);
  const [sender] = outbox.senders;
  outbox.settle(sender, 2);
  outbox.reconcile("restored", { [sender]: { last: 1, refused: [] } });
  outbox.add({ type: "restart" }, 1, "restored");
  assert.deepEqual(numbers(outbox.due()), [1]);
});
