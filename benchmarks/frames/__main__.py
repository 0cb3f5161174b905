"""What a frame costs while dragging over large boards and pinching them, in a slowed Chromium.

Usage: python -m benchmarks.frames [--chromium PATH] [--seconds S] [--runs N] [--slowdown K]

It plays in a real room of a real server, with every assist on, a trial open and the map showing.
The peer is a bare canvas that is drawn whole on every move. The exit status is 1 if a target is
missed. Other work on the machine drops frames too, but hardly moves the ratio of CPU times.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from statistics import median
from typing import Any

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from nonoroom.sdk import CROSS, Client
from tests.browser.board.table import SEND, landscape
from tests.browser.playing import SHOWN_MARKS, UNTIL_STEADY
from tests.browser.profiles import DESKTOP, PHONE
from tests.drawing import grid, puzzle
from tests.running import Server

from .hand import FRAME, MOVE, PRESS, RELEASE, Event, Hand, one_a_frame

SIDES = (50, 100)
SCREENS: dict[str, dict[str, Any]] = {
    "desktop": DESKTOP,
    "phone": PHONE | {"device_scale_factor": 3},
}
ASSISTS = dict.fromkeys(("dimNumbers", "flagClues", "counting", "trials", "autoCross"), True)
ZOOM = 1.2
"""The map shows only when zoomed in."""
MOST_DROPPED = 0.05
LEAST_RATIO = 2
IN_PAGE = Path(__file__).with_name("page.js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Figures:
    dropped: float
    work_ms: float
    """CPU time of the page's main thread for each frame drawn, slowdown included."""
    answer_ms: float
    """The same time, for each frame that follows a move. A busy page gets moves in bundles."""


@dataclass(frozen=True)
class Run:
    ours: Figures
    peer: Figures
    inked: Sequence[bool] = ()
    floor: Figures | None = None


def share_dropped(times_ms: Sequence[float]) -> float:
    spans = [max(round((b - a) / 1000 / FRAME), 1) for a, b in pairwise(times_ms)]
    return 1 - len(spans) / sum(spans)


async def measure(page: Page, devtools: CDPSession, events: Iterable[Event]) -> Figures:
    async def work() -> float:
        metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    before = await work()
    await page.evaluate("frameBenchmark.start()")
    await one_a_frame(events)
    times, answers = await page.evaluate("frameBenchmark.stop()")
    spent_ms = 1000 * (await work() - before)
    return Figures(share_dropped(times), spent_ms / len(times), spent_ms / answers)


async def drawn_by_next_frame(page: Page, hand: Hand) -> list[bool]:
    """Apart from the timing, since reading pixels slows a canvas."""
    row, columns = hand.rows[-1], hand.columns
    await page.evaluate(f"frameBenchmark.probe({SHOWN_MARKS})")
    await hand.send(PRESS, row, columns[0])
    for column in columns[8:]:
        await hand.send(MOVE, row, column)
    await hand.send(RELEASE, row, columns[-1])
    return list(await page.evaluate("frameBenchmark.inked"))


async def hand_over(page: Page, devtools: CDPSession, touch: bool, side: int) -> Hand:
    """Once the grid has come to rest."""
    cells = page.get_by_test_id("cells")
    await page.wait_for_timeout(300)
    await cells.evaluate(UNTIL_STEADY)
    view, whole = await page.locator(".board-window").bounding_box(), await cells.bounding_box()
    assert view
    assert whole
    return Hand(devtools, touch, view, whole, side)


async def sit_down(page: Page, url: str, touch: bool, side: int) -> Hand:
    """Join the room, turn on every assist, start a trial and zoom in."""
    await page.goto(url)
    await page.get_by_role("button", name="Join", exact=True).click()
    online = page.locator("[data-testid=connection][data-status=online]")
    await online.wait_for()
    await page.evaluate(SEND, ["PATCH", "/me", {"settings": ASSISTS}])
    await page.reload()
    await online.wait_for()
    await page.get_by_role("button", name="Ruler").wait_for()
    await page.keyboard.press("g")
    await page.get_by_role("button", name="Keep or discard trial 1").wait_for()
    await page.evaluate(IN_PAGE)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    hand = await hand_over(page, devtools, touch, side)
    while not await page.get_by_role("button", name="Map of the grid").is_visible():
        for event in hand.pinch([1, ZOOM]):
            await event
        hand = await hand_over(page, devtools, touch, side)
    return hand


@cache
def stocked(server: Server, side: int) -> tuple[str, str]:
    """A puzzle's picture and its id."""
    picture = landscape(side, side)
    return picture, server.add(puzzle(picture))


async def play(
    browser: Browser, server: Server, screen: str, side: int, arguments: argparse.Namespace
) -> dict[str, Run]:
    (picture, puzzle_id), seconds = stocked(server, side), arguments.seconds
    async with Client(server.url) as host:
        seat = await host.create_room(puzzle_id, mode="free")
        for row, values in enumerate(grid(picture)[: side // 2]):
            if filled := [(row, column) for column, value in enumerate(values) if value]:
                await seat.stroke(filled, 1)
            if empty := [(row, column) for column, value in enumerate(values) if not value]:
                await seat.stroke(empty, CROSS)
        page = await browser.new_page(**SCREENS[screen])
        hand = await sit_down(page, f"{server.url}/r/{seat.room_id}", screen == "phone", side)
        devtools = hand.devtools
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": arguments.slowdown})

        drag = await measure(page, devtools, hand.drags(seconds))
        await page.get_by_role("button", name="Undo", exact=True, disabled=False).wait_for()
        pinch = await measure(page, devtools, hand.pinches(seconds))
        inked = await drawn_by_next_frame(page, await hand_over(page, devtools, hand.touch, side))
        scene = {"board": seat.board, "view": hand.view, "grid": hand.grid}
        await page.evaluate("(scene) => frameBenchmark.installPeer(scene)", scene)
        peer_drag = await measure(page, devtools, hand.drags(seconds))
        peer_pinch = await measure(page, devtools, hand.pinches(seconds))
        await page.evaluate("frameBenchmark.freezePeer()")
        floor = await measure(page, devtools, hand.pinches(seconds))
        await page.close()
    return {"drag": Run(drag, peer_drag, inked), "pinch": Run(pinch, peer_pinch, floor=floor)}


def report(gesture: str, screen: str, side: int, runs: Sequence[Run]) -> bool:
    """Print one line of the table, and say whether it meets the targets."""
    inked = [each for run in runs for each in run.inked]
    dropped = [run.ours.dropped for run in runs]
    ratio = median(run.peer.work_ms / run.ours.work_ms for run in runs)
    answered = median(run.peer.answer_ms / run.ours.answer_ms for run in runs)
    floors = [run.peer.work_ms / run.floor.work_ms for run in runs if run.floor]
    marks = f"{sum(inked)} of {len(inked)}" if gesture == "drag" else ""
    print(
        f"| {gesture} | {screen} | {side}×{side} | {marks} "
        f"| {median(dropped):.1%} ({max(dropped):.1%}) "
        f"| {median(run.peer.dropped for run in runs):.1%} | {ratio:.1f}× | {answered:.1f}× | "
        + (f"{median(floors):.1f}× |" if floors else "|")
    )
    prompt = gesture != "drag" or (len(inked) > 0 and all(inked))
    return median(dropped) < MOST_DROPPED and ratio >= LEAST_RATIO and prompt


async def compare(server: Server, arguments: argparse.Namespace) -> bool:
    seen: defaultdict[tuple[str, str, int], list[Run]] = defaultdict(list)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=arguments.chromium, args=["--no-proxy-server"]
        )
        print(f"Chromium {browser.version}, CPU slowed {arguments.slowdown} times\n")
        for _, screen, side in product(range(arguments.runs), SCREENS, SIDES):
            for gesture, run in (await play(browser, server, screen, side, arguments)).items():
                seen[gesture, screen, side].append(run)
    print(
        "| Gesture | Screen | Grid | Marks drawn by the next frame | Frames dropped (worst run) "
        "| The peer's | The peer's CPU over ours | For each move shown | Over a still's |\n"
        + "| --- " * 9
        + "|"
    )
    met = [report(*case, seen[case]) for case in sorted(seen)]
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--chromium",
        default=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        help="the browser's path",
    )
    parser.add_argument("--seconds", type=int, default=4, choices=range(1, 11), metavar="1..10")
    parser.add_argument("--runs", type=int, default=5, help="the table gives their medians")
    parser.add_argument("--slowdown", type=int, default=4, help="of the CPU; 1 is full speed")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "data") as server:
        met = asyncio.run(compare(server, arguments))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
