from playwright.sync_api import expect

from tests.browser.board.table import open_room
from tests.running import Server

SHELF = "###### ####.. ######"


def test_left_fills_and_right_crosses_whichever_tool_is_shown(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    table.drag((0, 5), button="right")
    table.button("Cross").click()
    expect(table.page.get_by_text("the right button crosses")).to_be_visible()
    table.drag((0, 0))
    table.drag((1, 0), (1, 2))
    table.drag((2, 0), (2, 3), button="right")
    table.expect_judged("#....x ###... xxxx..", mistakes=0)


def test_the_starting_cell_decides_and_a_placing_stroke_spares_other_marks(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    table.drag((0, 0))
    table.drag((0, 2), (0, 3))
    table.drag((0, 0), (0, 5), button="right")
    table.expect_judged("xx##xx ...... ......")
    table.drag((0, 2), (0, 4))
    table.expect_judged("xx...x ...... ......")
    table.drag((0, 1), (0, 5))
    table.expect_judged("x####x ...... ......", mistakes=0)


def test_two_events_14_cells_apart_mark_all_15_and_a_wobbly_drag_keeps_its_line(server, desktop):
    table = open_room(desktop(server), server, " ".join(["#" * 15] * 4))
    table.drag((0, 0), (0, 14))
    table.drag((2, 0), (2.6, 0.3), (2, 2), (1, 5), (3, 8), (0, 9), (3, 11))
    table.expect_judged(" ".join(["#" * 15, "." * 15, "#" * 12 + "...", "." * 15]))


def test_an_overshoot_that_comes_back_costs_no_mistake(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    table.press((1, 0), (1, 5))
    table.expect_drawn("...... ###### ......")
    table.move((1, 3))
    table.expect_drawn("...... ####.. ......")
    table.page.mouse.up()
    table.expect_judged("...... ####.. ......", mistakes=0)


def test_a_drag_goes_on_after_leaving_the_board(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    table.press((0, 0), (0, 2))
    table.page.mouse.move(table.at((0, 2))[0], 1)
    table.move((0, 4))
    table.page.mouse.up()
    table.expect_judged("#####. ...... ......")


def test_a_preference_allows_freehand(server, desktop):
    table = open_room(desktop(server), server, SHELF, preferences={"freehand": True})
    table.drag((0, 0), (0, 2), (2, 2), (2, 4))
    table.expect_judged("###... ..#... ..###.")


def test_escape_discards_the_stroke(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    table.press((1, 0), (1, 5))
    table.keys("Escape")
    table.move((1, 4))
    table.page.mouse.up()
    table.drag((0, 0))
    table.expect_judged("#..... ...... ......", mistakes=0)


def test_a_drag_shows_its_length_the_run_that_it_joins_and_the_numbers_of_its_lines(
    server, desktop
):
    table = open_room(desktop(server), server, SHELF)
    table.drag((2, 0), (2, 1))
    table.press((2, 2), (2, 4))
    expect(table.page.locator(".board-counter")).to_have_text("3 · run 5")
    for number, text in zip(table.page.locator(".board-number.current").all(), "35", strict=True):
        expect(number).to_have_text(text)
    table.page.mouse.up()
    expect(table.page.locator(".board-counter")).to_be_hidden()


def test_a_mistake_is_cued_and_becomes_a_cross_with_no_red(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    table.page.evaluate(
        "addEventListener('animationstart', (e) => e.target.getAnimations()[0].pause())"
    )
    table.drag((1, 4))
    cue = table.page.locator(".board-mistake")
    table.expect_over(cue, (1, 4))
    table.expect_judged("...... ....x. ......", mistakes=1)
    red, green, blue, _ = table.colour_at((1, 4))
    assert max(red, green, blue) - min(red, green, blue) < 40
    cue.evaluate("(cue) => cue.getAnimations()[0].finish()")
    expect(cue).to_have_count(0)


def test_a_preference_crosses_the_rest_of_a_matched_line(server, desktop):
    table = open_room(desktop(server), server, SHELF, preferences={"autoCross": True})
    table.drag((1, 0), (1, 3))
    table.expect_drawn("...... ####xx ......")
    table.button("Undo").click()
    table.expect_judged("...... ####.. ......")


def test_a_drag_stops_at_the_longest_stroke_that_the_server_takes(tmp_path, desktop):
    with Server(tmp_path / "data", env={"NONOROOM_MAX_STROKE_CELLS": "3"}) as server:
        table = open_room(desktop(server), server, SHELF)
        table.drag((0, 0), (0, 5))
        table.expect_judged("###... ...... ......", mistakes=0)


def test_the_dock_shows_a_mouse_what_its_buttons_do_and_lights_no_tool(server, desktop):
    table = open_room(desktop(server), server, SHELF)
    lit = table.page.locator(".board-tool [aria-pressed=true]")
    table.button("Cross").click()
    expect(table.button("Fill").locator(".board-mouse.left")).to_be_visible()
    expect(table.button("Cross").locator(".board-mouse.right")).to_be_visible()
    expect(lit).to_have_count(0)
    table.keys("m m")
    expect(lit).to_have_text("Cross")
    table.move((0, 0))
    expect(lit).to_have_count(0)


def test_a_preference_makes_the_left_button_follow_the_tool(server, desktop):
    table = open_room(desktop(server), server, SHELF, preferences={"mouseUsesTool": True})
    table.button("Cross").click()
    expect(table.button("Cross")).to_have_attribute("aria-pressed", "true")
    table.drag((1, 4), (1, 5))
    table.drag((0, 0), button="right")
    table.expect_judged("#..... ....xx ......", mistakes=0)
