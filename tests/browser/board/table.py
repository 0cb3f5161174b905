"""A board in a real room, with a mouse, fingers and a pen sent through the DevTools protocol."""

import random
from math import sin

from playwright.sync_api import expect

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.propagation import solve_by_lines
from tests.browser.playing import (
    SHOWN_MARKS,
    UNTIL_STEADY,
    arrived,
    expect_board,
    expect_confirmed,
    expect_mistakes,
    runs_of,
)
from tests.drawing import drawn, puzzle
from tests.running import wait_for

SEND = """async ([method, path, body]) => {
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}"""

# Timers that a press starts run on `advance` alone. Otherwise a busy machine makes a tap a hold.
INJECT_CLOCK = """() => {
  const [start, clear] = [setTimeout, clearTimeout].map((timer) => timer.bind(window));
  const timers = new Set();
  window.setTimeout = (run, left, ...rest) => {
    if (window.event?.type !== "pointerdown") return start(run, left, ...rest);
    const timer = { run, left };
    timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => timers.delete(timer) || clear(timer);
  window.advance = (ms) => {
    for (const timer of timers) if ((timer.left -= ms) <= 0 && timers.delete(timer)) timer.run();
  };
}"""

# The canvas of one axis's clues, as the colours of each line's solid pixels.
READ_CLUES = """(canvas, [axis, lines]) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const found = Array.from({ length: lines }, () => []);
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[4 * pixel + 3] < 255) continue;
    const [x, y] = [(pixel % canvas.width) / canvas.width, pixel / canvas.width / canvas.height];
    const [along, across] = axis === "row" ? [x, y] : [y, x];
    const colour = [...data.slice(4 * pixel, 4 * pixel + 3)];
    const line = found[Math.floor(across * lines)];
    const known = line.find((ink) => `${ink.colour}` === `${colour}`);
    const ink = known ?? line[line.push({ colour, pixels: 0, sum: 0 }) - 1];
    ink.pixels += 1;
    ink.sum += along;
  }
  return found;
}"""


def landscape(width, height, seed=2):
    """A picture with long clues that can be solved line by line, drawn as text."""
    chance = random.Random(seed)
    waves = [[chance.uniform(-0.5, 0.5) for _ in range(3)] for _ in range(6)]
    rows = [
        [int(sum(sin(a * x + b * y + 3 * c) for a, b, c in waves) > -0.5) for x in range(width)]
        for y in range(height)
    ]
    while undecided := solve_by_lines(Clues.of(rows)).undecided:
        empty = [(row, column) for row, column in undecided if not rows[row][column]]
        for row, column in empty[: 1 + len(empty) // 8]:
            rows[row][column] = 1
    return drawn(rows)


def open_room(page, server, picture, *, mode="mistakes", preferences=None, **options):
    """`picture` is drawn as text, or is a `Puzzle`. The host is Ana, not a guest's random name."""
    made = puzzle(picture, "A picture") if isinstance(picture, str) else picture
    page.goto("/healthz")
    asked = {"puzzle_id": server.add(made), "mode": mode}
    room_id = page.evaluate(SEND, ["POST", "/rooms", asked])["room_id"]
    page.evaluate(SEND, ["PATCH", "/me", {"name": "Ana", "settings": preferences or {}}])
    return Table(page, room_id, **options)


def join_room(page, room_id, name, *, spectator=False):
    page.goto("/healthz")
    asked = {"name": name, "spectator": spectator}
    page.evaluate(SEND, ["POST", f"/rooms/{room_id}/join", asked])
    return Table(page, room_id)


class Table:
    """Cells are (row, column). They may have fractions, and may lie outside the grid."""

    def __init__(self, page, room_id, *, real_clock=False):
        self.page = page
        self.room_id = room_id
        page.goto(f"/r/{room_id}")
        arrived(page)
        if not real_clock:
            page.evaluate(INJECT_CLOCK)
        self.cells = page.get_by_test_id("cells")
        self._devtools = page.context.new_cdp_session(page)
        self.measure()

    def measure(self):
        """Find the grid again, after its view has changed."""
        self.next_frame()
        self.cells.evaluate(UNTIL_STEADY)
        self.box = self.cells.bounding_box()
        self.width = self.page.get_by_role("list", name="Column clues").locator("li").count()
        self.size = self.box["width"] / self.width
        self.height = round(self.box["height"] / self.size)
        return self.box

    def next_frame(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def advance(self, ms):
        self.page.evaluate("(ms) => advance(ms)", ms)

    def at(self, cell):
        row, column = cell
        return self.box["x"] + (column + 0.5) * self.size, self.box["y"] + (row + 0.5) * self.size

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name, **where):
        """Tap a button and wait for its click, which the browser sends after the finger's lift."""
        button = self.button(name)
        button.evaluate("(it) => void (window.clicked = new Promise((go) => (it.onclick = go)))")
        button.tap(**where)
        self.page.evaluate("clicked.then(() => null)")

    def middle_of(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def press(self, *path, button="left"):
        """Put the mouse down on the first cell and move it over the others."""
        self.page.mouse.move(*self.at(path[0]))
        self.page.mouse.down(button=button)
        self.move(*path[1:])

    def move(self, *path):
        for cell in path:
            self.page.mouse.move(*self.at(cell))

    def drag(self, *path, button="left"):
        self.press(*path, button=button)
        self.page.mouse.up(button=button)

    def touch_points(self, phase, *points, **timing):
        """`phase` is Start, Move, End or Cancel, and `points` are all the fingers then down."""
        fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{phase}", "touchPoints": fingers}
        self._devtools.send("Input.dispatchTouchEvent", event | timing)

    def touch(self, phase, *cells):
        self.touch_points(phase, *map(self.at, cells))

    def swipe(self, *path):
        self.touch("Start", path[0])
        for cell in path[1:]:
            self.touch("Move", cell)
        self.touch("End")

    def pen(self, phase, cell, *, barrel=False):
        """`phase` is Pressed, Moved or Released."""
        x, y = self.at(cell)
        button, buttons = ("right", 2) if barrel else ("left", 1)
        event = {"type": f"mouse{phase}", "x": x, "y": y, "pointerType": "pen", "clickCount": 1}
        held = {"button": button, "buttons": 0 if phase == "Released" else buttons}
        self._devtools.send("Input.dispatchMouseEvent", event | held)

    def solve(self, solution, stroke):
        for _, start, end in runs_of(solution):
            stroke(start, end)

    def expect_drawn(self, marks):
        expect_board(self.page, marks)

    def expect_judged(self, marks, mistakes=None):
        """The server has answered every move, and this is what came of them."""
        expect_confirmed(self.page)
        self.expect_drawn(marks)
        if mistakes is not None:
            expect_mistakes(self.page, mistakes)

    def clue_inks(self, axis):
        """For each line, its solid colours with their mean position along the band, from 0 to 1."""
        lines = self.height if axis == "row" else self.width
        found = self.page.locator(f".{axis}-clues").evaluate(READ_CLUES, [axis, lines])
        return [
            {tuple(ink["colour"]): ink["sum"] / ink["pixels"] for ink in inks if ink["pixels"] > 3}
            for inks in found
        ]

    def expect_dimmed(self, *, rows, columns):
        """These lines, and no others, have no number left in the light theme's dark ink."""

        def dimmed(axis):
            lines = enumerate(self.clue_inks(axis))
            return [index for index, inks in lines if min(map(max, inks), default=255) > 90]

        wait_for(
            lambda: (dimmed("row"), dimmed("column")) == (rows, columns),
            f"rows {rows} and columns {columns} alone to dim",
            patience=20,
        )

    def colour_at(self, cell):
        """Red, green, blue and alpha of the marks alone."""
        self.next_frame()
        x, y = self.at(cell)
        pixel = {"x": int(x), "y": int(y), "width": 1, "height": 1}
        read = f"(stage, pixel) => [...({SHOWN_MARKS})(stage, pixel).data.slice(0, 4)]"
        return tuple(self.page.locator(".board-stage").evaluate(read, pixel))

    def expect_over(self, locator, first, last=None):
        """Wait until an element covers the cells from `first` to `last`."""
        (left, top), (right, bottom) = self.at(first), self.at(last or first)
        half = self.size / 2
        wanted = [left - half, top - half, right - left + self.size, bottom - top + self.size]
        expect(locator).to_be_visible()

        def covers():
            box = locator.bounding_box()
            return all(abs(a - b) < 1.5 for a, b in zip(box.values(), wanted, strict=True))

        wait_for(covers, f"{locator} to cover {first} to {last}", patience=20)
