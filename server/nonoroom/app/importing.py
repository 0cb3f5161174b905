"""Changing the library from outside the server, whether or not it is running."""

from dataclasses import dataclass

from sqlalchemy import select, update

from nonoroom.app.settings import Settings
from nonoroom.clock import Clock
from nonoroom.library.gate import Unplayable, Verified
from nonoroom.library.shelves import DAILIES, LIBRARY, bring_back, shelve
from nonoroom.store.database import Database
from nonoroom.store.facts import Fact, read_fact
from nonoroom.store.tables import dailies, puzzles


@dataclass(frozen=True, slots=True)
class Added:
    id: str
    known: bool
    """The library had these clues already, and keeps its own title and colours for them."""


async def add_to_library(database: Database, verified: Verified) -> Added:
    """Raises:
    Unplayable: It is a daily whose ranking has yet to close, which the library would give away.
    """
    now = Clock().now()
    same = puzzles.c.fingerprint == verified.puzzle.clues.fingerprint()
    secret = (
        select(puzzles.c.id)
        .outerjoin(dailies)
        .where(same, puzzles.c.shelf == DAILIES, ~puzzles.c.withdrawn)
        .where(dailies.c.closes_at.is_(None) | (dailies.c.closes_at > now))
    )
    async with database.write() as db:
        if await db.scalar(secret.limit(1)):
            raise Unplayable("it is a daily whose ranking has not closed yet")
        there = (await db.execute(select(puzzles).where(same).filter_by(shelf=LIBRARY))).first()
        if there is None:
            return Added(await shelve(db, verified, LIBRARY, now), known=False)
        if there.withdrawn:
            await bring_back(db, there.id, verified)
        return Added(there.id, known=not there.withdrawn)


async def remove_from_library(database: Database, puzzle_id: str) -> bool:
    """Whether it was there. Its row stays, for the games that were played on it."""
    removal = update(puzzles).filter_by(id=puzzle_id, shelf=LIBRARY, withdrawn=False)
    async with database.write() as db:
        return bool((await db.execute(removal.values(withdrawn=True))).rowcount)


async def server_url(database: Database, settings: Settings) -> str:
    """Where the server is, or will be when it is started."""
    async with database.read() as db:
        last = await read_fact(db, Fact.URL)
    return settings.public_url or last or f"http://127.0.0.1:{settings.port}"
