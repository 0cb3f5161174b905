import pytest
from playwright.sync_api import expect

from tests.browser.board.table import join_room, landscape, open_room

PHONE = {"width": 390, "height": 720}
STRIPES = " ".join(["#." * 19 + "##"] * 40)

# The widths of the blank stretches between the inked ones, along the first row's clue.
GAPS = """(canvas, height) => {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, height);
  const inked = (x) => [...Array(height).keys()].some((y) => data[4 * (y * width + x) + 3] > 99);
  const columns = [...Array(width).keys()].map((x) => (inked(x) ? "#" : " ")).join("");
  return columns.trim().match(/ +/g).map((gap) => gap.length);
}"""


@pytest.mark.parametrize("colour", ["#", "4"], ids=["black and white", "four colours"])
def test_zoomed_in_the_cells_have_45_percent_of_a_phone(server, phone, colour):
    # Mirrored, or the server would take it for the other tests' puzzle and keep the first colours.
    picture = STRIPES.replace("#", colour)[:: 1 if colour == "#" else -1]
    table = open_room(
        phone(server, viewport=PHONE), server, picture, preferences={"counting": True}
    )
    button = table.middle_of("Zoom in")
    table.tap("Zoom in")
    table.measure()
    cells = table.page.locator(".board-window").bounding_box()
    assert cells["width"] * cells["height"] >= 0.45 * 390 * 720
    assert table.middle_of("Zoom in") == button


def test_a_tap_on_a_cut_off_clue_shows_it_whole_and_the_map_jumps(server, phone):
    table = open_room(phone(server, viewport=PHONE), server, STRIPES)
    expect(table.button("Map of the grid")).to_be_hidden()
    table.tap("Zoom in")
    table.measure()
    table.swipe((5, -1))
    row = table.page.locator(".board-readout p").first
    expect(row).to_have_text("Row 6" + "1" * 19 + "2")
    last, strip = row.locator("b").last.bounding_box(), row.bounding_box()
    assert last["x"] + last["width"] <= 390
    assert last["y"] + last["height"] <= strip["y"] + strip["height"]

    box = table.button("Map of the grid").bounding_box()
    table.tap("Map of the grid", position={"x": box["width"] - 3, "y": box["height"] - 3})
    table.measure()
    table.swipe((39, 39))
    expect(table.page.get_by_test_id("board-cursor")).to_contain_text("Row 40, column 40: filled")


def test_alone_on_a_desktop_the_board_has_the_window_and_its_tools_are_by_it(server, desktop):
    ana = open_room(desktop(server), server, "### #.# ###")
    assert ana.page.locator("nono-board").bounding_box()["width"] == 1280
    expect(ana.button("Invite")).to_be_visible()
    assert ana.button("Fill").bounding_box()["y"] - (ana.box["y"] + ana.box["height"]) < 60
    join_room(desktop(server), ana.room_id, "Ben")
    expect(ana.page.get_by_label("Message")).to_be_visible()


def test_the_numbers_of_a_row_clue_stand_further_apart_than_their_digits(server, desktop):
    row = "#.#.######.##########.##.##"
    table = open_room(desktop(server), server, " ".join([row] * 27))
    gaps = sorted(table.page.locator(".row-clues").evaluate(GAPS, int(table.size)))
    assert gaps[-5] >= 0.4 * table.size


def test_the_pad_and_every_tool_fit_a_screen_of_320_px(server, phone):
    page = phone(server, viewport={"width": 320, "height": 640})
    ana = open_room(page, server, landscape(25, 25), preferences={"counting": True})
    join_room(phone(server), ana.room_id, "Ben")
    expect(ana.button("Who marked what")).to_be_visible()
    expect(ana.button("Fill at the cursor")).to_be_visible()
    for button in page.locator("nono-board button:visible").all():
        box = button.bounding_box()
        assert 0 <= box["x"] <= 320 - box["width"], button.get_attribute("aria-label")
