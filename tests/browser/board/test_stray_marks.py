"""Gestures that were not meant as marks, on a phone."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.board.table import landscape, open_room
from tests.browser.playing import READ_MARKS, expect_confirmed, expect_mistakes, press

PHONE = {"width": 390, "height": 720}


def fills(table):
    expect_confirmed(table.page)
    table.next_frame()
    return table.cells.evaluate(READ_MARKS).count("#")


def tap_twice(table, point, gone):
    """The taps are stamped 150 ms apart, however long a busy machine takes to send them."""
    first = time.time()
    for stamp in (first, first + 0.15):
        table.touch_points("Start", point, timestamp=stamp)
        table.touch_points("End", timestamp=stamp + 0.03)
        expect(gone).to_be_hidden()
        table.next_frame()


@pytest.mark.parametrize("thumb_first", [False, True], ids=["thumb second", "thumb first"])
def test_a_pinch_with_the_thumb_on_the_palette_zooms_and_marks_nothing(server, phone, thumb_first):
    picture = "2" + landscape(40, 40)[1:].replace("#", "2")
    table = open_room(phone(server, viewport=PHONE), server, picture)
    table.tap("Zoom in")
    before = table.measure()
    thumb, finger = table.middle_of("Colour 2"), (250, 400)

    def fingers(index):
        return (thumb, index) if thumb_first else (index, thumb)

    table.touch_points("Start", fingers(finger)[0])
    table.touch_points("Start", *fingers(finger))
    for y in (360, 320, 280):
        table.touch_points("Move", *fingers((250, y)))
    table.touch_points("End")
    assert table.measure()["width"] > 1.2 * before["width"]
    expect(table.button("Undo")).to_be_disabled()
    expect(table.button("Colour 1")).to_have_attribute("aria-pressed", "true")
    expect_mistakes(table.page, 0)


def test_a_second_finger_that_lands_on_the_pad_presses_no_key(server, phone):
    table = open_room(phone(server, viewport=PHONE), server, landscape(25, 25), mode="free")
    fitted, key = table.box, table.middle_of("Fill at the cursor")
    table.touch_points("Start", table.at((20, 20)))
    table.touch_points("Start", table.at((20, 20)), key)
    table.touch_points("Move", table.at((5, 20)), key)
    table.touch_points("End")
    assert table.measure()["width"] > fitted["width"]
    expect(table.button("Undo")).to_be_disabled()


def test_the_second_tap_on_a_hints_button_marks_nothing(server, phone):
    picture = " ".join(["#" * 13] + ["#" + "." * 12] * 21)
    table = open_room(phone(server, viewport=PHONE), server, picture, mode="free")
    press(table.page, "Hint")
    press(table.page, "Explain it")
    table.measure()
    box = table.button("Mark the cells").bounding_box()
    point = box["x"] + 10, box["y"] + box["height"] - 6
    table.page.evaluate("window.strokes = 0; addEventListener('stroke', () => strokes++)")
    tap_twice(table, point, table.page.get_by_test_id("hint"))
    table.measure()
    assert table.page.evaluate("strokes") == 0
    table.touch_points("Start", point)
    table.touch_points("End")
    assert table.page.evaluate("strokes") == 1


def test_the_second_tap_on_what_closes_a_dialog_marks_nothing(server, phone):
    table = open_room(phone(server, viewport=PHONE), server, "#### #### ###.")
    press(table.page, "Menu")
    press(table.page, "Restart")
    tap_twice(table, table.at((1, 1)), table.page.locator("dialog"))
    assert fills(table) == 0


def test_the_second_tap_on_resume_marks_nothing(server, phone):
    table = open_room(phone(server, viewport=PHONE), server, " ".join(["#" * 6] * 10))
    press(table.page, "Pause")
    point = table.middle_of("Resume")
    tap_twice(table, point, table.button("Resume"))
    assert fills(table) == 0
    table.measure()
    table.touch_points("Start", point)
    table.touch_points("End")
    assert fills(table) == 1


def test_a_tap_that_rolls_over_an_edge_marks_one_cell(server, phone):
    table = open_room(phone(server, viewport=PHONE), server, " ".join(["#" * 15] * 15))
    x, y = table.at((3, 3.4))
    table.touch_points("Start", (x, y))
    table.touch_points("Move", (x + 8, y))
    table.touch_points("End")
    assert fills(table) == 1


def test_a_drag_is_dropped_when_the_board_moves_under_it(server, phone):
    table = open_room(phone(server, viewport=PHONE), server, "#### #### ###.")
    table.touch("Start", (0, 0))
    table.touch("Move", (0, 1))
    table.keys("h")
    expect(table.page.get_by_test_id("hint")).to_be_visible()
    table.measure()
    table.touch("Move", (0, 3))
    table.touch("End")
    assert fills(table) == 0
