import assert from "node:assert/strict";
import { test } from "node:test";
import { RULER, Viewport } from "../../../client/board/viewport.js";

function viewOf(rows, columns, [width, height, ratio] = [390, 500, 3]) {
  const viewport = new Viewport();
  viewport.reshape({ rows, columns, depth: { row: columns / 2, column: rows / 2 } });
  viewport.resize({ width, height }, ratio);
  return viewport;
}

const SIDES = [1, 3, 5, 10, 25, 45, 100];
const STAGES = [
  [360, 400, 3],
  [300, 280, 2.625],
  [1100, 660, 1],
  [3800, 2000, 1],
];

test("every shape fits every stage whole, with all its clues", () => {
  for (const stage of STAGES) {
    for (const [rows, columns] of SIDES.flatMap((a) => SIDES.map((b) => [a, b]))) {
      const { x, y, area } = viewOf(rows, columns, stage);
      const where = `${columns}×${rows} in ${stage}`;
      assert.deepEqual(area, { top: 0, left: 0, bottom: rows - 1, right: columns - 1 }, where);
      for (const [index, span] of [x, y].entries()) {
        assert.ok(span.cutOff < 1e-6 && span.start >= span.gutter, where);
        assert.ok(span.start + span.size + RULER <= stage[index], where);
      }
    }
  }
});

test("zooming keeps the cell under the pointer, and cannot go below the fit", () => {
  const viewport = viewOf(50, 50);
  const cell = viewport.cellAt(280, 300);
  viewport.zoom(4, 280, 300);
  assert.deepEqual(viewport.cellAt(280, 300), cell);
  viewport.zoom(0.01, 280, 300);
  assert.deepEqual(viewport, viewOf(50, 50));
});

test("zoomed in, clues stay pinned and readable, and what is cut off can be slid into view", () => {
  const viewport = viewOf(100, 100);
  viewport.zoom(10, 200, 200);
  const gutter = viewport.gutterOf("row");
  viewport.pan(-1e6, -1e6);
  viewport.x.slideBy(1e6);
  assert.deepEqual(viewport.gutterOf("row"), gutter);
  assert.deepEqual([viewport.x.last, viewport.y.last], [99, 99]);
  assert.ok(viewport.font >= 12 && gutter.width < 390 * 0.4);
  assert.ok(viewport.x.cutOff > 0 && viewport.x.slid === viewport.x.cutOff);
});

test("any cell can be brought into view", () => {
  const viewport = viewOf(100, 100);
  viewport.zoom(100, 0, 0);
  for (const index of [99, 0, 50, 51]) {
    viewport.bring([index, 99 - index]);
    assert.ok(viewport.shows({ row: index, column: 99 - index }));
  }
});

test("new clues leave a zoomed view on the same cells", () => {
  const viewport = viewOf(50, 50);
  viewport.zoom(4, 280, 300);
  const { cell, area } = viewport;
  viewport.reshape({ rows: 50, columns: 50, depth: { row: 27, column: 28 } });
  assert.deepEqual([viewport.cell, viewport.area], [cell, area]);
});
