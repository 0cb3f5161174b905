import re

from playwright.sync_api import expect

from tests.browser.board.table import landscape, open_room
from tests.browser.playing import expect_confirmed, expect_mistakes, expect_solved, runs_of
from tests.drawing import grid

SHELF = "###### ####.. ######"
BLANK = "...... ...... ......"
SLIDE_STEP = 20


def test_a_finger_and_a_pen_tap_and_drag_with_the_floating_tool(server, phone):
    table = open_room(phone(server), server, SHELF)
    table.swipe((0, 0))
    table.swipe((1, 0), (1, 5), (1, 2))
    table.button("Cross").tap()
    table.swipe((0, 5))
    table.pen("Pressed", (2, 0))
    table.pen("Moved", (2, 3))
    table.pen("Released", (2, 3))
    table.expect_judged("#....x ###... xxxx..", mistakes=0)
    table.swipe((2, 1), (1, 1))
    table.expect_judged("#....x #.#... x.xx..")


def test_a_hold_crosses_without_first_filling_and_a_release_at_400_ms_is_a_tap(server, phone):
    table = open_room(phone(server), server, SHELF)
    table.touch("Start", (1, 5))
    table.advance(419)
    table.expect_over(table.page.locator(".board-hold"), (1, 5))
    table.expect_judged(BLANK)
    table.advance(1)
    table.expect_judged("...... .....x ......", mistakes=0)
    table.touch("Move", (1, 2))
    table.advance(1000)
    table.touch("End")

    table.touch("Start", (0, 0))
    table.advance(400)
    table.touch("End")
    table.advance(1000)
    table.expect_judged("#..... .....x ......", mistakes=0)


def test_a_pen_held_on_the_real_clock_applies_the_opposite_tool_with_a_cue(server, phone):
    table = open_room(phone(server), server, SHELF, real_clock=True)
    table.page.evaluate(
        "addEventListener('animationstart', (e) => e.target.getAnimations()[0].pause())"
    )
    table.button("Cross").tap()
    table.pen("Pressed", (0, 1))
    table.expect_over(table.page.locator(".board-held"), (0, 1))
    table.pen("Released", (0, 1))
    table.expect_judged(".#.... ...... ......")


def test_the_barrel_and_the_eraser_apply_the_opposite_tool_at_once(server, phone):
    table = open_room(phone(server), server, SHELF)
    table.pen("Pressed", (0, 0), barrel=True)
    table.expect_drawn("x..... ...... ......")
    table.pen("Moved", (0, 2), barrel=True)
    table.pen("Released", (0, 2), barrel=True)
    table.button("Cross").tap()
    # The DevTools protocol has no eraser.
    x, y = table.at((2, 0))
    eraser = {"pointerType": "pen", "pointerId": 7, "button": 5, "clientX": x, "clientY": y}
    table.cells.dispatch_event("pointerdown", eraser | {"buttons": 32})
    table.expect_drawn("xxx... ...... #.....")
    table.cells.dispatch_event("pointerup", eraser)
    table.expect_judged("xxx... ...... #.....", mistakes=0)


def test_a_second_finger_50_ms_late_zooms_and_changes_no_cell(server, phone):
    table = open_room(phone(server), server, " ".join(["#" * 10] + ["." * 10] * 9))
    fitted = table.box
    table.touch("Start", (5, 4))
    table.advance(50)
    table.touch("Start", (5, 4), (5, 6))
    table.touch("Move", (5, 3), (5, 7))
    table.advance(1000)
    table.touch("End")
    zoomed = table.measure()
    assert round(zoomed["width"] / fitted["width"], 2) == 2

    table.touch("Start", (5, 5))
    table.touch("Move", (5, 6))
    table.touch("Start", (5, 6), (5, 4))
    table.touch("Move", (5, 5), (5, 3))
    table.touch("End")
    assert table.measure()["x"] < zoomed["x"] - table.size / 2

    table.tap("Fit to the window")
    assert table.measure() == fitted
    table.swipe((0, 0))
    table.expect_judged(" ".join(["#" + "." * 9] + ["." * 10] * 9), mistakes=0)


def test_a_cancelled_touch_discards_the_stroke(server, phone):
    table = open_room(phone(server), server, SHELF)
    table.touch("Start", (1, 0))
    table.touch("Move", (1, 5))
    table.expect_drawn("...... ###### ......")
    table.touch("Cancel")
    table.expect_judged(BLANK, mistakes=0)


def test_one_finger_never_moves_the_view_or_the_page(server, phone):
    table = open_room(phone(server), server, landscape(25, 25), mode="free")
    table.button("Zoom in").tap()
    table.tap("Zoom in")
    zoomed = table.measure()
    x, y = table.at((3, 3))
    for start, end in [((x, y), (389, y)), ((x, y), (x, 840)), ((20, y + 90), (20, y - 60))]:
        table.touch_points("Start", start)
        table.touch_points("Move", end)
        table.touch_points("End")
    table.swipe((2, 2))
    table.swipe((2, 2))
    assert table.measure() == zoomed
    untouched = "[scrollX, scrollY, visualViewport.scale, `${getSelection()}`]"
    assert table.page.evaluate(untouched) == [0, 0, 1, ""]
    menu = """(cells) =>
      cells.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }))"""
    assert table.cells.evaluate(menu) is False


class Pad:
    def __init__(self, table):
        self._table = table
        self._keys = {}

    def key(self, name):
        if name not in self._keys:
            self._keys[name] = self._table.middle_of(name)
        return self._keys[name]

    def press(self, name, *, slide=0):
        x, y = self.key(name)
        self._table.touch_points("Start", (x, y))
        if slide:
            self._table.touch_points("Move", (x + slide * (SLIDE_STEP + 0.1), y))
        self._table.touch_points("End")


def test_the_pad_moves_the_cursor_and_makes_strokes_with_one_thumb_or_two(server, phone):
    table = open_room(phone(server), server, SHELF)
    table.tap("Cursor pad")
    table.measure()
    pad = Pad(table)
    pad.press("Cursor down")
    pad.press("Cross at the cursor", slide=2)
    pad.press("Cross at the cursor")
    pad.press("Cursor up")
    table.touch_points("Start", pad.key("Fill at the cursor"))
    table.touch_points("Start", pad.key("Fill at the cursor"), pad.key("Cursor right"))
    table.touch_points("End")
    table.expect_judged("..##.. xx.... ......")
    expect(table.page.locator(".board-readout p")).to_have_text(
        [re.compile(r"Row 1\s*6"), re.compile(r"Column 4\s*3")]
    )
    table.button("Cursor right").press("Enter")
    table.button("Cross at the cursor").press("Space")
    table.expect_judged("..##x. xx.... ......")


def test_a_25x25_is_finished_by_touch_alone(server, phone):
    rows = ["." * (row // 2) + "#" * (25 - row // 2 * 2) + "." * (row // 2) for row in range(25)]
    table = open_room(phone(server), server, " ".join(rows))
    runs = [(start, end) for _, start, end in runs_of(grid(" ".join(rows)))]
    assert table.size < 24
    for start, end in runs[:21]:
        table.swipe(start, end)
    expect_confirmed(table.page)
    expect_mistakes(table.page, 0)

    pad = Pad(table)
    column = runs[20][1][1]
    for (_, first), (_, last) in runs[21:]:
        pad.press("Cursor down", slide=last - column)
        pad.press("Fill at the cursor", slide=first - last)
        column = first
    expect_solved(table.page)
    expect_mistakes(table.page, 0)
