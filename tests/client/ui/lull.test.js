import assert from "node:assert/strict";
import { test } from "node:test";
import { handDown, handUp, inLull } from "../../../client/ui/lull.js";

test("work waits while strokes follow one another, and is then done once", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  let done = 0;
  const work = () => done++;
  inLull(work);
  assert.equal(done, 1);
  for (let stroke = 0; stroke < 3; stroke++) {
    handDown();
    inLull(work);
    mock.timers.tick(500);
    handUp();
    mock.timers.tick(50);
  }
  assert.equal(done, 1);
  mock.timers.tick(50);
  assert.equal(done, 2);
  inLull(work);
  assert.equal(done, 3);
});
