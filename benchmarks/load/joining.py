"""How long a room takes to load and show, as its log and the database grow."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median

from rig import SIDE, Room, Server, server

from nonoroom.sdk import Client

# Both stop halfway between two snapshots, as a crash would on average leave them.
SHORT, LONG = 1_500, 100_500
UNLIMITED = {"NONOROOM_RATE_LIMITS": "off"}


def compare_joins(runs: int, data: Path, rooms: list[Room]) -> None:
    warm, short, long = rooms
    played, tenfold = data.with_name("played"), data.with_name("tenfold")
    with server("nonoroom", data, settings=UNLIMITED) as target:
        asyncio.run(_play(target, [(warm, SHORT), (short, SHORT), (long, LONG)], played))
    shutil.copytree(played, tenfold)
    with closing(sqlite3.connect(tenfold / "nonoroom.db")) as database, database:
        database.execute(
            "INSERT INTO log SELECT room_id || copy.value, seq, format, at, elapsed_ms, seat, "
            "sender, number, effect FROM log, json_each('[1,2,3,4,5,6,7,8,9]') AS copy"
        )

    trials = {
        f"{SHORT:,} moves": (played, short),
        f"{LONG:,} moves": (played, long),
        f"{SHORT:,} moves, tenfold database": (tenfold, short),
    }
    times: dict[str, list[float]] = {name: [] for name in trials}
    for _ in range(runs):
        for name, (folder, room) in trials.items():
            with server("nonoroom", folder) as target:
                asyncio.run(_join(target, warm))
                times[name].append(asyncio.run(_join(target, room)))
    first = median(next(iter(times.values())))
    for name, seconds in times.items():
        print(
            f"Joining after {name}: {median(seconds) * 1000:.0f} ms, {median(seconds) / first:.2f}×"
        )


async def _play(target: Server, plans: list[tuple[Room, int]], kept: Path) -> None:
    """Copies the data while everyone is still connected, since leaving would write a snapshot."""
    async with AsyncExitStack() as clients:
        for room, moves in plans:
            client = await clients.enter_async_context(Client(target.url, room.tokens[0]))
            seat = await client.join(room.id)
            for _ in range(moves // 500):
                await asyncio.gather(
                    *(seat.stroke([(n % SIDE, c) for c in range(3)], n % 2) for n in range(500))
                )
        shutil.copytree(target.data, kept)


async def _join(target: Server, room: Room) -> float:
    async with Client(target.url, room.tokens[0]) as client:
        started = time.perf_counter()
        await client.join(room.id)
        return time.perf_counter() - started
