"""SDK players who keep a real server busy, and remember what it confirmed."""

import asyncio
import random
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

from sqlalchemy import select
from websockets.asyncio.client import connect

from nonoroom.rooms.loading import load_state
from nonoroom.sdk import Client
from nonoroom.store.tables import log
from tests.drawing import puzzle
from tests.world import Wire, eventually

SIDE = 8
CORNER = " ".join(["#" * SIDE] + ["####...."] * (SIDE - 1))
"""Half of the strokes are mistakes. Nobody marks the first row, so it is never won."""


class Crowd:
    def __init__(self, server, seats):
        self.server, self.seats = server, seats
        self.confirmed = Counter()
        self._stopping = False
        self._playing = [asyncio.create_task(self._play(seat, n)) for n, seat in enumerate(seats)]

    async def plays_on(self, moves=3):
        """Return once every seat has had this many more moves confirmed."""
        wanted = {seat: self.confirmed[seat] + moves for seat in self.seats}
        await eventually(
            lambda: (
                any(task.done() for task in self._playing)
                or all(self.confirmed[seat] >= wanted[seat] for seat in self.seats)
            )
        )
        for task in self._playing:
            if task.done():
                task.result()

    async def stop(self):
        self._stopping = True
        await asyncio.gather(*self._playing)

    def cancel(self):
        for task in self._playing:
            task.cancel()

    async def check(self):
        """Every board is the log's, and the log has each confirmed move, once."""
        await self.stop()
        for seat in self.seats:
            await seat.sync()
            state, numbers = self.server.with_database(lambda db, seat=seat: _stored(db, seat))
            game = state.round.games[0]
            assert [cell for row in seat.board for cell in row] == game.cells
            assert seat.mistakes == game.total_mistakes
            assert numbers == list(range(1, self.confirmed[seat] + 1))

    async def _play(self, seat, seed):
        dice = random.Random(seed)
        while not self._stopping:
            row, column = dice.randrange(1, SIDE), dice.randrange(SIDE - 1)
            await seat.stroke([(row, column), (row, column + 1)], dice.choice([1, 1, 0, -1]))
            self.confirmed[seat] += 1


async def _stored(database, seat):
    moves = select(log.c.number).filter_by(room_id=seat.room_id, seat=seat.number)
    async with database.read() as db:
        state, _ = await load_state(db, seat.room_id)
        numbers = await db.scalars(moves.where(log.c.number.is_not(None)).order_by(log.c.seq))
        return state, numbers.all()


@asynccontextmanager
async def crowd_at(server, rooms=2, url=None):
    """Two players in each room, who play until the block ends. Then all is checked."""
    puzzle_id = server.add(puzzle(CORNER))
    async with AsyncExitStack() as stack:
        ana, ben = [await stack.enter_async_context(Client(url or server.url)) for _ in range(2)]
        seats = [await ana.create_room(puzzle_id) for _ in range(rooms)]
        seats += [await ben.join(seat.room_id) for seat in seats.copy()]
        crowd = Crowd(server, seats)
        stack.callback(crowd.cancel)
        await crowd.plays_on()
        yield crowd
        await crowd.check()


@asynccontextmanager
async def bare_seat(server, picture=CORNER, **options):
    """A new player's socket in a room of their own, after its snapshot."""
    async with Client(server.url) as client:
        body = {"puzzle_id": server.add(puzzle(picture))}
        room_id = (await client.request("POST", "/rooms", body))["room_id"]
        url = f"ws{server.url[4:]}/api/v1/rooms/{room_id}/socket"
        headers = {"Authorization": f"Bearer {client.token}"}
        async with connect(url, additional_headers=headers, close_timeout=0.1, **options) as socket:
            wire = Wire(socket)
            wire.room_id = room_id
            await wire.hello()
            yield wire
