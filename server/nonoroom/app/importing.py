"""Adding puzzles to the library from outside the server, whether or not it is running."""

from nonoroom.app.settings import Settings
from nonoroom.clock import Clock
from nonoroom.library.gate import Verified
from nonoroom.library.shelves import LIBRARY, shelve
from nonoroom.store.database import Database
from nonoroom.store.facts import Fact, read_fact


async def add_to_library(database: Database, verified: Verified) -> str:
    async with database.write() as db:
        return await shelve(db, verified, LIBRARY, Clock().now())


async def server_url(database: Database, settings: Settings) -> str:
    """Where the server is, or will be when it is started."""
    async with database.read() as db:
        last = await read_fact(db, Fact.URL)
    return settings.public_url or last or f"http://127.0.0.1:{settings.port}"
