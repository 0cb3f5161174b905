import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../../client/board/pace.js";

/** Gives a function that plays a pinch with frames of these lengths, and says if it ended slow. */
function pinching(pace = new Pace()) {
  let time = 0;
  return (...lengths) => {
    for (const ms of lengths) {
      time += ms;
      pace.frame(time);
    }
    pace.rest();
    return pace.slow;
  };
}

for (const ms of [8, 17, 33]) {
  test(`a device that keeps up with a frame every ${ms} ms is not slow`, () => {
    assert.equal(pinching()(...Array(60).fill(ms)), false);
  });
}

test("one that misses a frame is slow, and so is one that never draws a quick frame", () => {
  assert.equal(pinching()(17, 17, 33), true);
  assert.equal(pinching()(17, 90), true);
});

test("the time between two pinches is not held against it", () => {
  const pinch = pinching();
  assert.deepEqual([pinch(500, 17, 17), pinch(500, 17, 17)], [false, false]);
});

test("a slow device is tried again only after the view has been left alone for a while", () => {
  const pinch = pinching();
  pinch(17, 90);
  assert.equal(pinch(9000, ...Array(900).fill(17)), true);
  assert.equal(pinch(11_000, 17), false);
});
