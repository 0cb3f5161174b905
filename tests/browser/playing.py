"""What a person does in a room, with real input, and what they see on the board."""

import re
import time
from itertools import groupby

from playwright.sync_api import expect

from tests.browser.profiles import PATIENCE_MS
from tests.drawing import drawn, puzzle

BOAT = "..#.. .##.. ..#.. ##### .###."
BLANK_BOAT = "..... ..... ..... ..... ....."

# The marks alone within a box of the page, as image data, from whichever canvases show them now.
SHOWN_MARKS = """(stage, box) => {
  const [width, height] = [box.width, box.height].map((side) => side * devicePixelRatio);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  for (const shown of stage.querySelectorAll(".board-marks canvas")) {
    if (shown.style.visibility === "hidden" || !shown.width || !shown.height) continue;
    const { x, y } = shown.getBoundingClientRect();
    const corner = [x - box.x, y - box.y].map((offset) => Math.round(offset * devicePixelRatio));
    context.drawImage(shown, ...corner);
  }
  return context.getImageData(0, 0, canvas.width, canvas.height);
}"""

# A fill covers a cell's side; a cross only its middle.
READ_MARKS = """(cells) => {
  const [grid, frame] = [cells, cells.parentElement].map((part) => part.getBoundingClientRect());
  const size = parseFloat(cells.style.getPropertyValue("--cell"));
  if (frame.width < 1 || frame.height < 1 || !size) return "";
  const { data, width } = (SHOWN_MARKS)(cells.closest(".board-stage"), frame);
  const inked = (row, column) => {
    const x = Math.floor((grid.left - frame.left + column * size) * devicePixelRatio);
    const y = Math.floor((grid.top - frame.top + row * size) * devicePixelRatio);
    return data[4 * (y * width + x) + 3] > 40;
  };
  const sign = (row, column) =>
    inked(row + 0.5, column + 0.28) ? "#" : inked(row + 0.5, column + 0.5) ? "x" : ".";
  const along = (pixels) => [...Array(Math.round(pixels / size)).keys()];
  const rows = along(grid.height).map((row) => along(grid.width).map((at) => sign(row, at)));
  return rows.map((row) => row.join("")).join(" ");
}""".replace("SHOWN_MARKS", SHOWN_MARKS)

# The board takes no tap for a moment after its layout has changed.
UNTIL_STEADY = """(cells) => new Promise(function check(done) {
  const { steadyFrom = 0 } = cells.closest("nono-board").dataset;
  if (performance.now() > Number(steadyFrom) && !cells.closest(".stretched")) done();
  else requestAnimationFrame(() => check(done));
})"""


def press(page, name):
    """Press a button of the topmost dialog, or of the page if none is open."""
    dialogs = page.locator("dialog[open]")
    within = dialogs.last if dialogs.count() else page
    within.get_by_role("button", name=name, exact=True).click()


def choose_from_menu(page, name):
    press(page, "Menu")
    press(page, name)


def rename(page, name):
    page.goto("/me")
    press(page, "Pick a name")
    page.get_by_label("Your name", exact=True).fill(name)
    press(page, "Save")
    expect(page.get_by_role("main")).to_contain_text(name)


def start_room(page, server, picture=BOAT, *, title="Sailing boat", action="Play", mode=None):
    """Add a puzzle, start it from its page, and give the room's id."""
    page.goto(f"/p/{server.add(puzzle(picture, title))}")
    if mode:
        page.get_by_role("radio", name=mode).check()
    press(page, action)
    return arrived(page)


def start_daily(page, tier="Easy"):
    page.goto("/")
    page.get_by_role("button", name=tier).click()
    press(page, "Start")
    return arrived(page)


def join(page, room_id, name="", *, action="Join"):
    page.goto(f"/r/{room_id}")
    page.get_by_label("Your name", exact=True).fill(name)
    press(page, action)
    arrived(page)


def arrived(page):
    """Wait until the page is connected to a room, and give its id."""
    expect(page.get_by_test_id("connection")).to_have_attribute("data-status", "online")
    return re.search(r"/r/([\w-]+)", page.url)[1]


def link(page, to):
    """Make `page` a device of the player at `to`, which stays where it is."""
    profile = to.context.new_page()
    profile.goto("/me")
    press(profile, "Link another device")
    code = profile.get_by_test_id("link-code").inner_text()
    profile.close()
    if "/link" not in page.url:
        page.goto("/link")
    page.get_by_label("Code", exact=True).fill(code)
    press(page, "Continue")
    page.get_by_role("dialog").get_by_role("button", name="Link this browser").click()
    expect(page).not_to_have_url(re.compile("/link"))


class Hand:
    """Marks the board of a page, whose layout must not change meanwhile."""

    def __init__(self, page):
        self.page = page
        cells = page.get_by_test_id("cells")
        expect(cells).to_be_visible()
        # The board fits itself to a change of layout in the frame after it.
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        cells.evaluate(UNTIL_STEADY)
        self._box = cells.bounding_box()
        self._size = cells.evaluate("(cells) => parseFloat(cells.style.getPropertyValue('--cell'))")

    def centre(self, row, column):
        return (
            self._box["x"] + (column + 0.5) * self._size,
            self._box["y"] + (row + 0.5) * self._size,
        )

    def drag(self, start, end=None, *, button="left"):
        mouse = self.page.mouse
        mouse.move(*self.centre(*start))
        mouse.down(button=button)
        if end not in (None, start):
            mouse.move(*self.centre(*end))
        mouse.up(button=button)

    def tap(self, cell):
        self.page.touchscreen.tap(*self.centre(*cell))

    def fill(self, solution, rows=None):
        """Drag along each run of those rows, or of all, a colour at a time."""
        runs = [run for run in runs_of(solution) if rows is None or run[1][0] in rows]
        coloured = max(map(max, solution)) > 1
        for colour, group in groupby(sorted(runs), key=lambda run: run[0]):
            if coloured:
                self.page.get_by_label(f"Colour {colour}", exact=True).click()
            for _, start, end in group:
                self.drag(start, end)


def runs_of(solution):
    """(colour, first cell, last cell) of each run of each row."""
    for row, values in enumerate(solution):
        for colour, group in groupby(enumerate(values), key=lambda cell: cell[1]):
            columns = [column for column, _ in group]
            if colour:
                yield colour, (row, columns[0]), (row, columns[-1])


def empty_cell(solution):
    return next(
        (row, column)
        for row, values in enumerate(solution)
        for column, value in enumerate(values)
        if not value
    )


def only_rows(solution, rows):
    """The board once those rows are filled, drawn as `expect_board` wants it."""
    return drawn(
        [min(value, 1) if row in rows else 0 for value in values]
        for row, values in enumerate(solution)
    )


def expect_board(page, text, within=None):
    """Wait until the pixels show this board, in which every colour is `#`."""
    cells = (within or page).get_by_test_id("cells")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (shown := cells.evaluate(READ_MARKS)) != text and time.monotonic() < deadline:
        page.evaluate("new Promise(requestAnimationFrame)")
    assert shown == text, f"the board shows {shown!r}, not {text!r}"


def expect_confirmed(page):
    expect(page.get_by_test_id("connection")).to_have_attribute("data-waiting", "0")


def expect_mistakes(page, number):
    text = f"{number} mistake{'' if number == 1 else 's'}"
    expect(page.get_by_test_id("mistakes")).to_have_text(text)


def expect_solved(page, title=None):
    outcome = page.get_by_test_id("outcome")
    expect(outcome).to_be_visible()
    if title:
        expect(outcome.get_by_role("heading")).to_have_text(title)
