"""How long rooms stand still when their node is killed, frozen or stopped.

Usage: python -m benchmarks.failover [--runs N]

Three nodes run behind HAProxy with the default lease. Players of the Python client move all the
time, and the figure is the longest that any of them waits for one move to be confirmed. Every
move is checked against the log afterwards. The exit status is 1 if a wait passes five seconds.
"""

import argparse
import asyncio
import signal
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from sqlalchemy import func, select

from nonoroom.sdk import BLANK, CROSS, Client, Seat
from nonoroom.store.tables import log
from tests.cluster.processes import Cluster, running_cluster
from tests.drawing import puzzle
from tests.programs import Postgres

FAULTS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP, "stopped": signal.SIGTERM}
ROOMS = 30
PAUSE_SECONDS = 0.1
PLAY_SECONDS = 2
TARGET_SECONDS = 5


async def play(seat: Seat, until: float) -> list[float]:
    """How long each move took."""
    waits: list[float] = []
    while (sent := time.monotonic()) < until:
        await seat.stroke([(0, 0)], BLANK if len(waits) % 2 else CROSS)
        waits.append(time.monotonic() - sent)
        await asyncio.sleep(PAUSE_SECONDS)
    return waits


async def longest_wait(cluster: Cluster, fault: signal.Signals) -> float:
    puzzle_id = cluster.nodes[0].add(puzzle("## #."))
    async with AsyncExitStack() as stack:
        ana, ben = [await stack.enter_async_context(Client(cluster.url)) for _ in range(2)]
        seats = [await ana.create_room(puzzle_id) for _ in range(ROOMS)]
        room_ids = [seat.room_id for seat in seats]
        seats += [await ben.join(room_id) for room_id in room_ids]
        victim = cluster.owner_of(room_ids[0])
        playing = asyncio.gather(*(play(seat, time.monotonic() + PLAY_SECONDS) for seat in seats))
        await asyncio.sleep(PLAY_SECONDS / 2)
        victim.process.send_signal(fault)
        waits = [wait for own in await playing for wait in own]

    moves = select(func.count(log.c.sender)).where(log.c.room_id.in_(room_ids))
    (stored,) = cluster.sql(str(moves.compile(compile_kwargs={"literal_binds": True})))
    if int(stored) != len(waits):
        sys.exit(f"{len(waits)} moves were confirmed, and {stored} are stored")
    victim.kill()
    victim.start()
    cluster.wait_until_whole()
    return max(waits)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs, worst = parser.parse_args().runs, 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(fsync=True) as postgres,
        running_cluster(postgres, Path(folder)) as cluster,
    ):
        print(f"| A node is | Median of {runs} runs | Worst |\n| --- | --- | --- |")
        for name, fault in FAULTS.items():
            waits = [asyncio.run(longest_wait(cluster, fault)) for _ in range(runs)]
            print(f"| {name} | {statistics.median(waits):.1f} s | {max(waits):.1f} s |", flush=True)
            worst = max(worst, *waits)
    return int(worst > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
