import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../../client/board/pace.js";

const turns = (pace, frames, ms) =>
  Array.from({ length: frames }, () => pace.turn(ms)).filter(Boolean).length;

test("a device that keeps up moves the guides in every frame", () => {
  assert.equal(turns(new Pace(), 60, 17), 60);
});

test("one that misses frames moves them less often, until it has kept up for a while", () => {
  const pace = new Pace();
  turns(pace, 20, 33);
  assert.equal(turns(pace, 60, 17), 10);
  turns(pace, 1200, 17);
  assert.equal(turns(pace, 60, 17), 60);
});

test("after a pause of the hand they move at once, and the pause is not held against it", () => {
  const pace = new Pace();
  assert.equal(turns(pace, 5, 500), 5);
  assert.equal(turns(pace, 5, 17), 5);
  turns(pace, 20, 33);
  assert.equal(turns(pace, 5, 500), 5);
});
