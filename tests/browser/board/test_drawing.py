"""The ways in which the board saves work in a frame must never change what it shows."""

import random
from io import BytesIO
from itertools import count

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.board.table import join_room, open_room
from tests.browser.playing import expect_confirmed
from tests.running import wait_for

SIDE = 14
FULL = " ".join(["#" * SIDE] * SIDE)
BLANK = FULL.replace("#", ".")

# Frames are 17 ms apart, and time passes only in those that follow a move or a `tick`.
STEP_FRAMES = """() => {
  const request = requestAnimationFrame;
  let time = performance.now();
  window.tick = () => (time += 17);
  addEventListener("pointermove", tick, { capture: true });
  window.requestAnimationFrame = (draw) => request(() => draw(time));
}"""
# Eight frames seem to take 90 ms each. After them, only a move of the second finger does.
CRAWL = """() => {
  const request = requestAnimationFrame;
  let [time, frames] = [performance.now(), 0];
  window.crawled = () => frames > 8;
  addEventListener("pointermove", ({ isPrimary }) => (time += crawled() && !isPrimary ? 90 : 0));
  window.requestAnimationFrame = (draw) => request(() => draw(frames++ < 8 ? (time += 90) : time));
}"""
WIPE = """() => {
  for (const canvas of document.querySelectorAll(".board-stretch canvas")) {
    canvas.getContext("2d")?.reset();
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
  }
}"""
ONLY_STILLS = """() => [...document.querySelectorAll(".board-stretch canvas")]
  .every((canvas) => getComputedStyle(canvas).visibility === "hidden" || !canvas.getContext("2d"))
"""
REDRAW = """() => document.dispatchEvent(new Event("visibilitychange"))"""


def picture_of(table):
    table.next_frame()
    shot = table.page.screenshot(clip=table.page.locator(".board-window").bounding_box())
    return Image.open(BytesIO(shot)).convert("RGB")


def difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


@pytest.mark.parametrize(("ratio", "zoom"), [(1, ""), (3, "+")])
def test_after_many_strokes_the_marks_look_as_if_drawn_all_at_once(server, desktop, ratio, zoom):
    page = desktop(server, viewport={"width": 500, "height": 600}, device_scale_factor=ratio)
    table = open_room(page, server, FULL, mode="free")
    table.keys(zoom)
    table.measure()
    chance = random.Random(ratio)
    for stroke in range(20):
        line, (start, end) = chance.randrange(3, 11), chance.sample(range(3, 11), 2)
        # It overshoots, and comes back.
        path = [(line, start), (line, end + (end > start) * 2 - 1), (line, end)]
        cells = path if stroke % 2 else [cell[::-1] for cell in path]
        table.drag(*cells, button=chance.choice(["left", "right"]))
    expect_confirmed(page)
    wait_for(lambda: page.evaluate(ONLY_STILLS), "every canvas to become a still", patience=20)
    gradual = picture_of(table)
    page.evaluate(WIPE)
    assert difference(gradual, picture_of(table)) > 100
    page.evaluate(REDRAW)
    assert difference(gradual, picture_of(table)) < 12


def test_a_teammates_marks_replace_ones_that_a_stroke_has_just_drawn(server, desktop):
    ana = open_room(desktop(server), server, "#### #### ####", mode="free")
    ben = join_room(desktop(server), ana.room_id, "Ben")
    ana.measure()
    ana.drag((1, 0), (1, 3))
    ben.expect_drawn(".... #### ....")
    ben.drag((1, 1), (2, 1))
    ben.drag((1, 2), (0, 2), button="right")
    ana.expect_drawn("..x. #.x# ....")


def test_what_the_browser_throws_away_is_drawn_again(server, desktop):
    table = open_room(desktop(server), server, "### #.#")
    table.drag((0, 0), (0, 2))
    table.expect_judged("### ...")
    table.page.evaluate(WIPE)
    table.expect_drawn("... ...")
    table.page.locator(".row-clues").dispatch_event("contextrestored", {"bubbles": False})
    table.expect_drawn("### ...")


def test_a_racing_stroke_drops_its_guides_and_has_them_back_when_it_pauses(server, desktop):
    table = open_room(desktop(server), server, FULL, mode="free")
    page = table.page
    counter, cursor = page.locator(".board-counter"), page.locator(".board-cursor")
    row, column = page.locator(".board-number.current").all()
    page.evaluate(STEP_FRAMES)
    table.press((2, 0))
    for reached in range(1, 10):
        table.move((2, reached))
        table.next_frame()
    table.expect_drawn(BLANK[: 2 * (SIDE + 1)] + "#" * 10 + BLANK[2 * (SIDE + 1) + 10 :])
    for guide in (counter, cursor, column):
        expect(guide).not_to_be_in_viewport()
    expect(row).to_be_in_viewport()
    page.evaluate("[1, 2, 3].forEach(tick)")
    table.expect_over(cursor, (2, 9))
    for guide in (counter, column):
        expect(guide).to_be_in_viewport()
        expect(guide).to_have_text("10")


def test_the_clues_above_the_grid_follow_a_stroke_that_pauses(server, desktop):
    table = open_room(desktop(server), server, FULL, preferences={"counting": True})
    table.press((4, 0), (4, 6))
    expect(table.page.locator(".board-readout p")).to_contain_text(["Row 5", "Column 7"])


def stretching(table):
    """Two fingers take hold, on a device that misses frames."""
    table.page.evaluate(CRAWL)
    table.touch("Start", (6, 6), (6, 8))
    stretch, spread = table.page.locator(".stretched"), count(1)

    def stretched():
        table.touch("Move", (6, 6), (6, 8 + next(spread) % 5 / 50))
        return table.page.evaluate("crawled()") and stretch.count()

    wait_for(stretched, "the board to be stretched", patience=20)
    return stretch


def test_a_slow_device_stretches_the_board_in_a_pinch_and_draws_it_again_after(server, phone):
    table = open_room(phone(server), server, FULL)
    table.swipe((6, 5), (6, 7))
    fitted = table.measure()
    stretch = stretching(table)
    table.touch("Move", (6, 5), (6, 9))
    table.touch("End")
    assert table.measure()["width"] > fitted["width"]
    expect(stretch).to_have_count(0)
    assert [table.colour_at((6, column))[3] for column in (7.3, 7.7)] == [255, 0]
    table.button("Fit to the window").tap()
    table.expect_judged(BLANK[: 6 * (SIDE + 1) + 5] + "###" + BLANK[6 * (SIDE + 1) + 8 :])


@pytest.mark.parametrize(("spread", "redrawn"), [(0.2, False), (2.6, True)])
def test_a_long_pinch_is_drawn_again_only_once_it_has_gone_far(server, phone, spread, redrawn):
    table = open_room(phone(server), server, " ".join(["#" * 30] * 30))
    stretching(table)
    drawn = table.cells.get_attribute("style")
    for step in range(12):
        table.touch("Move", (6, 6 - spread), (6, 8 + spread + step % 2 / 5))
        table.next_frame()
    assert (table.cells.get_attribute("style") != drawn) == redrawn
