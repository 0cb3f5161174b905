import assert from "node:assert/strict";
import { test } from "node:test";
import { Haste } from "../../../client/board/haste.js";

/** The first letter of the speed in each frame, given the stroke's length in each. */
function speeds(lengths, frameMs = 17) {
  const haste = new Haste();
  const letters = lengths.map((length, frame) => {
    haste.follow(length, 1000 + frame * frameMs);
    return haste.speed[0];
  });
  return letters.join("");
}

test("a stroke that takes two frames for a cell is calm throughout", () => {
  assert.equal(speeds([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]), "cccccccccccc");
  assert.equal(speeds([1, 2, 3, 4, 5, 6], 33), "cccccc");
});

test("a short flick is quick but never races", () => {
  assert.equal(speeds([1, 2, 3, 4, 5, 0]), "cqqqqc");
});

test("a long swipe races, forward or back, until the hand has paused", () => {
  assert.equal(speeds([1, 2, 3, 4, 5, 6, 7, 7, 7, 7]), "cqqqqrrrrc");
  assert.equal(speeds([20, 18, 16, 14, 12], 33), "cqqrr");
});

test("one slower step does not end a race, which would make the guides flicker", () => {
  assert.equal(speeds([1, 2, 3, 4, 5, 6, 6, 7, 7, 8]), "cqqqqrrrrr");
});

test("the next stroke starts calm", () => {
  assert.equal(speeds([1, 2, 3, 4, 5, 6, 0, 1]), "cqqqqrcc");
});
