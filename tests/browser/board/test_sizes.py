import pytest
from playwright.sync_api import expect

from tests.browser.board.table import landscape, open_room
from tests.browser.playing import expect_confirmed, expect_mistakes, expect_solved
from tests.drawing import drawn, grid

WIDE = "##.####### .#..#..### ########.#"
TALL = drawn(zip(*grid(WIDE), strict=True))

HIDDEN_PARTS = """(cells) => {
  const board = cells.closest("nono-board");
  const parts = [cells, ...board.querySelectorAll(".row-clues, .column-clues, button")];
  return parts.filter((part) => part.offsetParent).flatMap((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const corners = [left + 1, right - 1].flatMap((x) => [[x, top + 1], [x, bottom - 1]]);
    const reached = (corner) => document.elementFromPoint(...corner) === cells;
    const free = part !== cells || corners.every(reached);
    return inside && free ? [] : [part.ariaLabel ?? part.className];
  });
}"""

WATCH_WIN = """() => {
  window.seen = new Set();
  new MutationObserver(() => {
    const title = document.querySelector(".outcome h2");
    if (document.querySelector(".board-confetti")) seen.add("board-confetti");
    else if (title && document.querySelector(".board-wave"))
      seen.add(`board-wave, title ${getComputedStyle(title).opacity}`);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def expect_all_in_view(table):
    table.measure()
    assert table.cells.evaluate(HIDDEN_PARTS) == []
    assert table.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize("picture", [WIDE, TALL], ids=["10x3", "3x10"])
def test_an_oblong_puzzle_draws_and_solves(server, phone, picture):
    solution = grid(picture)
    table = open_room(phone(server), server, picture)
    assert (table.height, table.width) == (len(solution), len(solution[0]))
    expect_all_in_view(table)
    table.solve(solution[:-1], table.swipe)
    table.expect_judged(drawn([*solution[:-1], [0] * table.width]))
    table.solve([[0] * table.width] * (table.height - 1) + [solution[-1]], table.swipe)
    expect_solved(table.page)
    expect_mistakes(table.page, 0)


@pytest.mark.parametrize("side", [5, 15, 100])
def test_the_board_with_its_clues_and_tools_fits_a_phone_either_way_up(server, phone, side):
    table = open_room(phone(server), server, landscape(side, side))
    assert table.box["width"] > 260
    for width, height in [(390, 844), (360, 640), (640, 360)]:
        table.page.set_viewport_size({"width": width, "height": height})
        table.next_frame()
        expect_all_in_view(table)


def test_a_45x45_is_whole_on_a_desktop_and_can_be_marked_exactly_at_any_zoom(server, desktop):
    page = desktop(server, viewport={"width": 1280, "height": 720})
    table = open_room(page, server, landscape(45, 45), mode="free")
    spoken = page.get_by_test_id("board-cursor")
    expect_all_in_view(table)
    fitted = table.box
    table.drag((44, 44))
    expect(spoken).to_contain_text("Row 45, column 45: filled")

    table.move((30, 20))
    page.mouse.wheel(0, -600)
    expect(table.button("Fit to the window")).to_be_enabled()
    assert table.measure()["width"] > 3 * fitted["width"]
    table.drag((30, 20), (29, 19), button="middle")
    table.measure()
    table.drag((31.45, 21.45))
    expect(spoken).to_contain_text("Row 32, column 22: filled")
    assert table.colour_at((31, 21))[3] == 255

    table.keys("Home PageUp")
    table.measure()
    table.drag((0, 0))
    expect(spoken).to_contain_text("Row 1, column 1: filled")
    table.button("Fit to the window").click()
    assert table.measure() == fitted


def test_clues_stay_pinned_and_those_cut_off_are_signalled_and_can_be_slid(server, phone):
    stripes = " ".join(["#." * 19 + "#"] * 39)
    table = open_room(phone(server), server, stripes)
    clues = table.page.locator(".row-clues")
    # The arrows are the only blue on the canvas.
    arrows = """(canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 200);
      const blue = (at) => data[4 * at + 3] > 120 && data[4 * at + 2] > data[4 * at] + 99;
      const pixels = [...Array(data.length / 4).keys()].filter(blue);
      return [...new Set(pixels.map((pixel) => (pixel % width < width / 2 ? "far" : "near")))];
    }"""
    assert clues.evaluate(arrows) == []
    table.keys("+ +")
    table.next_frame()
    pinned = clues.bounding_box()
    table.keys("End PageDown")
    table.next_frame()
    assert (clues.bounding_box(), clues.evaluate(arrows)) == (pinned, ["far"])
    table.touch_points("Start", (20, pinned["y"] + 50))
    table.touch_points("Move", (380, pinned["y"] + 50))
    table.touch_points("End")
    table.next_frame()
    assert clues.evaluate(arrows) == ["near"]


def test_the_win_fades_the_grid_and_shows_the_picture_whole(server, desktop):
    table = open_room(desktop(server, reduced_motion="no-preference"), server, "##. ### .#.")
    table.drag((0, 2), button="right")
    table.solve(grid("##. ### ..."), table.drag)
    expect_confirmed(table.page)
    table.keys("ArrowLeft ArrowDown o")
    expect(table.page.locator("nono-board")).to_have_attribute("data-act", "revealed")
    for part in (".board-lines", ".board-marks canvas", ".board-clues canvas", ".board-dock"):
        assert table.page.locator(part).count() > 0
        expect(table.page.locator(f"{part}:visible")).to_have_count(0)
    reds = """(canvas) => [...canvas.getContext("2d").getImageData(0, 0, 3, 3).data]
      .filter((_, index) => index % 4 === 0).map((red) => (red < 128 ? "#" : ".")).join("")"""
    assert table.page.locator(".board-picture").evaluate(reds) == "##.###.#."


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_title_waits_for_the_picture_unless_motion_is_reduced(server, desktop, motion):
    table = open_room(desktop(server, reduced_motion=motion), server, "## #.")
    table.page.evaluate(WATCH_WIN)
    table.solve(grid("## #."), table.drag)
    expect(table.page.locator("nono-board")).to_have_attribute("data-act", "revealed")
    expect(table.page.locator(".outcome h2")).to_have_css("opacity", "1")
    expect(table.page.locator(".board-wave, .board-confetti")).to_have_count(0)
    moving = ["board-wave, title 0", "board-confetti"]
    assert table.page.evaluate("[...seen]") == ([] if motion == "reduce" else moving)
