"""Frames dropped while dragging over large boards, in Chromium with the CPU slowed four times.

Usage: python -m benchmarks.frames [--chromium PATH] [--seconds S] [--runs N]

It plays in a real room of a real server. The peer is a bare canvas that is drawn whole on every
move. The exit status is 1 if a target is missed. Other work on the machine drops frames too.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path
from statistics import median
from typing import Any

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from nonoroom.sdk import CROSS, Client
from tests.browser.board.table import landscape
from tests.browser.profiles import DESKTOP, PHONE
from tests.drawing import grid, puzzle
from tests.running import Server

SIDES = (50, 100)
SCREENS: dict[str, dict[str, Any]] = {
    "desktop": DESKTOP,
    "phone": PHONE | {"device_scale_factor": 3},
}
SLOWDOWN = 4
FRAME = 1 / 60
MOST_DROPPED = 0.05
IN_PAGE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Figures:
    dropped: float
    work_ms: float
    """CPU time of the page's main thread for each frame drawn, slowdown included."""


@dataclass(frozen=True)
class Run:
    ours: Figures
    peer: Figures
    inked: list[bool]


@dataclass(frozen=True)
class Hand:
    """A mouse or a finger over a square grid."""

    devtools: CDPSession
    touch: bool
    left: float
    top: float
    cell: float
    side: int

    async def send(self, phase: int, row: int, column: int) -> None:
        """`phase` is 0 to press, 1 to move and 2 to release."""
        at = {"x": self.left + (column + 0.5) * self.cell, "y": self.top + (row + 0.5) * self.cell}
        if self.touch:
            kind = ("touchStart", "touchMove", "touchEnd")[phase]
            event = {"type": kind, "touchPoints": [at] if phase < 2 else []}
            await self.devtools.send("Input.dispatchTouchEvent", event)
        else:
            kind = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
            held = {"button": "left", "buttons": int(phase < 2), "clickCount": 1}
            await self.devtools.send("Input.dispatchMouseEvent", {"type": kind, **at, **held})

    async def drag_for(self, seconds: float) -> None:
        """Whole rows, at a cell a frame, whether or not the page keeps up."""
        clock = asyncio.get_running_loop().time
        began = clock()
        async with asyncio.TaskGroup() as sent:
            for step in range(round(seconds / FRAME / self.side) * self.side):
                stroke, column = divmod(step, self.side)
                phase = (column > 0) + (column == self.side - 1)
                sent.create_task(self.send(phase, self.side - 2 - stroke, column))
                await asyncio.sleep(began + (step + 1) * FRAME - clock())


def share_dropped(times_ms: Sequence[float]) -> float:
    spans = [max(round((b - a) / 1000 / FRAME), 1) for a, b in pairwise(times_ms)]
    return 1 - len(spans) / sum(spans)


async def measure(page: Page, hand: Hand, seconds: float) -> Figures:
    async def work() -> float:
        metrics = (await hand.devtools.send("Performance.getMetrics"))["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    before = await work()
    await page.evaluate("frameBenchmark.start()")
    await hand.drag_for(seconds)
    times = await page.evaluate("frameBenchmark.stop()")
    return Figures(share_dropped(times), 1000 * (await work() - before) / len(times))


async def drawn_by_next_frame(page: Page, hand: Hand) -> list[bool]:
    """Apart from the timing, since reading pixels slows a canvas."""
    row = hand.side - 1
    await page.evaluate("frameBenchmark.probe()")
    await hand.send(0, row, 0)
    for column in range(8, hand.side):
        await hand.send(1, row, column)
    await hand.send(2, row, hand.side - 1)
    return list(await page.evaluate("frameBenchmark.inked"))


async def play(browser: Browser, server: Server, screen: str, side: int, seconds: float) -> Run:
    picture = landscape(side, side)
    async with Client(server.url) as host:
        seat = await host.create_room(server.add(puzzle(picture)), mode="free")
        for row, values in enumerate(grid(picture)[: side // 2]):
            if filled := [(row, column) for column, value in enumerate(values) if value]:
                await seat.stroke(filled, 1)
            if empty := [(row, column) for column, value in enumerate(values) if not value]:
                await seat.stroke(empty, CROSS)
        page = await browser.new_page(**SCREENS[screen])
        await page.goto(f"{server.url}/r/{seat.room_id}")
        await page.get_by_role("button", name="Join", exact=True).click()
        await page.locator("[data-testid=connection][data-status=online]").wait_for()
        await page.evaluate(IN_PAGE)
        box = await page.get_by_test_id("cells").bounding_box()
        assert box
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        hand = Hand(devtools, screen == "phone", box["x"], box["y"], box["width"] / side, side)

        ours = await measure(page, hand, seconds)
        await seat.sync()
        assert all(seat.board[side - 2][:-1]), "the drags marked nothing"
        inked = await drawn_by_next_frame(page, hand)
        await page.evaluate("(board) => frameBenchmark.installPeer(board)", seat.board)
        peer = await measure(page, hand, seconds)
        await page.close()
    return Run(ours, peer, inked)


def report(screen: str, side: int, runs: Sequence[Run]) -> bool:
    """Print one line of the table, and say whether it meets the targets."""
    inked = [each for run in runs for each in run.inked]
    dropped = [run.ours.dropped for run in runs]
    print(
        f"| {screen} | {side}×{side} | {sum(inked)} of {len(inked)} "
        f"| {median(dropped):.1%} ({max(dropped):.1%}) "
        f"| {median(run.peer.dropped for run in runs):.1%} "
        f"| {median(run.peer.work_ms / run.ours.work_ms for run in runs):.1f}× |"
    )
    return median(dropped) < MOST_DROPPED and len(inked) > 0 and all(inked)


async def compare(server: Server, chromium: str | None, seconds: float, runs: int) -> bool:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--no-proxy-server"]
        )
        print(f"Chromium {browser.version}, CPU slowed {SLOWDOWN} times\n")
        seen: dict[tuple[str, int], list[Run]] = {case: [] for case in product(SCREENS, SIDES)}
        for _ in range(runs):
            for case, played in seen.items():
                played.append(await play(browser, server, *case, seconds))
    print(
        "| Screen | Grid | Marks drawn by the next frame | Frames dropped (worst run) "
        "| The peer's | The peer's CPU over ours |\n" + "| --- " * 6 + "|"
    )
    met = [report(*case, played) for case, played in seen.items()]
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--chromium",
        default=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        help="the browser's path",
    )
    parser.add_argument("--seconds", type=int, default=10, choices=range(2, 17), metavar="2..16")
    parser.add_argument("--runs", type=int, default=5, help="the table gives their medians")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "data") as server:
        met = asyncio.run(compare(server, arguments.chromium, arguments.seconds, arguments.runs))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
