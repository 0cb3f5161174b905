from playwright.sync_api import expect

from nonoroom.puzzle.palette import rgb
from tests.browser.board.table import join_room, landscape, open_room
from tests.browser.playing import SHOWN_MARKS, expect_confirmed, expect_solved, press
from tests.drawing import COLOURS
from tests.running import wait_for

SHELF = "###### ####.. ######"
ANAS_BLUE, BENS_ORANGE = (0x2F, 0x6B, 0xDC), (0xB8, 0x5C, 0x00)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
READ_PIXELS = "(canvas) => [...canvas.getContext('2d').getImageData(0, 0, 2, 2).data]"


def test_others_see_a_cursor_and_a_live_drag_and_can_ask_who_marked_what(server, desktop):
    ana = open_room(desktop(server), server, SHELF)
    expect(ana.button("Who marked what")).to_be_hidden()
    ben = join_room(desktop(server), ana.room_id, "ben")
    expect(ana.button("Who marked what")).to_be_visible()
    ana.measure()
    ana.drag((0, 0))
    ben.press((2, 0), (2, 3))
    cursor = ana.page.locator(".board-peer")
    expect(cursor).to_have_text("B")
    ana.measure()
    ana.expect_over(cursor, (2, 3))
    *tint, alpha = ana.colour_at((2, 1))
    assert 0 < alpha < 255
    assert all(abs(a - b) < 4 for a, b in zip(tint, BENS_ORANGE, strict=True))

    ben.page.mouse.up()
    ana.button("Who marked what").click()
    wait_for(lambda: ana.colour_at((2, 1.35)) == (*BENS_ORANGE, 255), "Ben's colour", patience=20)
    assert ana.colour_at((0, 0.35))[:3] == ANAS_BLUE


def test_the_finished_picture_can_show_who_marked_what(server, desktop, audit):
    ana = open_room(desktop(server), server, "## #.")
    ben = join_room(desktop(server), ana.room_id, "ben")
    expect(ana.button("Who marked what")).to_be_visible()
    ana.measure()
    ana.drag((0, 0), (0, 1))
    ben.drag((1, 0))
    expect_solved(ana.page)
    ana.page.reload()

    def shown():
        data = ana.page.locator(".board-picture").evaluate(READ_PIXELS)
        return [tuple(data[at : at + 3]) for at in range(0, len(data), 4)]

    press(ana.page, "Who marked what")
    assert shown() == [ANAS_BLUE, ANAS_BLUE, BENS_ORANGE, WHITE]
    audit(ana.page)
    press(ana.page, "Who marked what")
    assert shown() == [BLACK, BLACK, BLACK, WHITE]


def test_pointing_by_mouse_keyboard_and_touch_pings_and_marks_nothing(server, desktop, phone):
    ana = open_room(desktop(server), server, SHELF)
    ben = join_room(phone(server), ana.room_id, "Ben")
    point = "Point at a cell or a clue"
    expect(ana.button(point)).to_be_visible()
    ana.measure()
    ana.page.keyboard.down("Alt")
    ana.drag((1, 4))
    ana.page.keyboard.up("Alt")
    ben.expect_over(ben.page.locator(".board-ping"), (1, 4))
    ana.keys("ArrowRight a c")
    ben.expect_over(ben.page.locator(".board-ping"), (0, 1), (2, 1))

    ben.button(point).tap()
    ben.swipe((2, -0.8))
    ana.expect_over(ana.page.locator(".board-ping", has_text="B"), (2, 0), (2, 5))
    expect(ana.page.get_by_test_id("board-news")).to_contain_text("Ben points at row 3.")
    ben.swipe((0, 0))
    ben.expect_judged("#..... ...... ......", mistakes=0)


def test_an_arrow_jumps_to_a_player_or_a_ping_outside_the_view(server, desktop, phone):
    ana = open_room(phone(server), server, landscape(25, 25))
    ben = join_room(desktop(server), ana.room_id, "Ben")
    ana.keys("+ + +")
    ben.move((23, 22))
    arrow = ana.button("Go to Ben: row 24, column 23")
    arrow.tap()
    expect(arrow).to_be_hidden()
    expect(ana.page.locator(".board-peer")).to_be_in_viewport(ratio=1)

    ben.keys("a r")
    ana.button("Go to where Ben points: row 1").tap()
    expect(ana.page.locator(".board-ping")).to_be_in_viewport()


def test_a_spectator_sees_the_marks_and_cannot_make_any(server, desktop):
    ana = open_room(desktop(server), server, SHELF)
    cy = join_room(desktop(server), ana.room_id, "Cy", spectator=True)
    expect(cy.button("Fill")).to_be_hidden()
    cy.press((0, 0), (0, 5))
    cy.expect_drawn("...... ...... ......")
    cy.page.mouse.up()
    cy.keys("o")
    ana.measure()
    ana.drag((1, 0))
    cy.expect_judged("...... #..... ......")


def test_a_hint_lights_its_line_then_draws_its_placements_and_outlines_its_cells(server, desktop):
    table = open_room(desktop(server), server, ".#.#. ##### .###. ..#..")
    press(table.page, "Hint")
    expect(table.page.locator(".board-number.hinted")).to_have_text("2")
    expect(table.page.locator(".board-bar")).to_have_count(0)
    table.measure()
    assert table.colour_at((1, 3.46))[3] == 0
    press(table.page, "Explain it")
    table.expect_over(table.page.locator(".board-bar"), (1.425, 0.2), (0.575, 3.8))
    assert [table.colour_at((row, 3.46))[3] for row in (0, 1)] == [0, 255]


def test_a_waiting_mark_keeps_its_colour_and_after_a_moment_has_a_folded_corner(
    own_server, desktop
):
    table = open_room(desktop(own_server), own_server, "2233 33..")
    own_server.kill()
    watch = f"""(stage, [x, y]) => addEventListener("stroke", () => requestAnimationFrame(() => {{
      window.firstCorner = [...({SHOWN_MARKS})(stage, {{ x, y, width: 1, height: 1 }}).data];
    }}))"""
    red, corner = (*rgb(COLOURS[2]), 255), (-0.36, 0.36)
    table.page.locator(".board-stage").evaluate(watch, list(table.at(corner)))
    table.keys("2")
    table.drag((0, 0))
    wait_for(lambda: table.colour_at(corner) != red, "the mark to look pending", patience=20)
    assert table.colour_at((0, 0)) == tuple(table.page.evaluate("firstCorner")) == red
    own_server.start()
    expect_confirmed(table.page)
    assert table.colour_at(corner) == red


def test_players_with_one_initial_differ_in_letters_on_the_board_and_in_the_list(server, desktop):
    ana = open_room(desktop(server), server, SHELF)
    join_room(desktop(server), ana.room_id, "Alf").move((1, 1))
    expect(ana.page.locator(".board-peer")).to_have_text("Al")
    expect(ana.page.locator(".members .avatar")).to_have_text(["An", "Al"])
