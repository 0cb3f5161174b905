from playwright.sync_api import expect

from tests.browser.board.table import open_room
from tests.browser.playing import choose_from_menu, expect_mistakes, press
from tests.running import wait_for

PICTURE = "##.#. ###.. #..#."
BLANK = "..... ..... ....."
INK, DIM = (0x32, 0x2C, 0x3A), (0xAB, 0x9F, 0x92)


def test_chosen_from_the_menu_a_number_dims_and_a_clue_is_flagged(server, desktop, audit):
    table = open_room(desktop(server), server, PICTURE)
    clues = table.page.get_by_role("list", name="Row clues").locator("li")
    table.drag((0, 0), (0, 1))
    table.drag((1, 2), button="right")
    table.expect_judged("##... ..x.. .....")
    expect(clues).to_have_text(["2, 1", "3", "1, 1"])
    plain = table.clue_inks("row")
    assert DIM not in plain[0]

    choose_from_menu(table.page, "Assists")
    table.page.get_by_role("switch", name="Dim finished numbers").check()
    table.page.get_by_role("switch", name="Flag clues that cannot fit").check()
    audit(table.page)
    press(table.page, "Close")
    expect(clues).to_have_text(["2 finished, 1", "3, cannot fit", "1, 1"])
    wait_for(lambda: DIM in table.clue_inks("row")[0], "the 2 to dim", patience=20)
    dimmed, flagged, _ = table.clue_inks("row")
    assert dimmed[DIM] < dimmed[INK]
    # The outline's ink lies all along the strip, and not only where the number is.
    assert flagged[INK] < plain[1][INK] - 0.05

    table.measure()
    table.drag((1, 2), button="right")
    expect(clues.nth(1)).to_have_text("3")
    table.drag((2, 0), button="right")
    expect(table.page.get_by_test_id("board-news")).to_contain_text("clue of column 1 cannot fit")
    expect_mistakes(table.page, 0)


def test_a_span_is_measured_by_finger_mouse_and_keys_and_nothing_is_marked(server, phone):
    table = open_room(phone(server), server, PICTURE, preferences={"counting": True})
    counter, spoken = (
        table.page.locator(".board-counter"),
        table.page.get_by_test_id("board-cursor"),
    )
    table.button("Ruler").tap()
    table.swipe((1, 0), (1, 3))
    expect(counter).to_have_text("4")
    table.expect_over(table.page.locator(".board-span"), (1, 0), (1, 3))
    expect(table.page.locator(".board-readout p").first).to_contain_text("Sum 3 · slack 2")

    table.drag((2, 4), (0, 4))
    expect(counter).to_have_text("3")
    table.keys("l l")
    expect(counter).to_be_hidden()
    table.keys("Shift+ArrowLeft")
    expect(spoken).to_contain_text("2 cells measured. Row clue 2, 1. Sum 3, slack 1.")
    table.expect_judged(BLANK, mistakes=0)
    expect(table.button("Undo")).to_be_disabled()
