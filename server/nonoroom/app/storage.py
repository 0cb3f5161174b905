"""Opening the instance's database, for the server and for commands that run beside it."""

import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from nonoroom.app.settings import Settings
from nonoroom.store.database import Database, database_url
from nonoroom.store.errors import StorageError
from nonoroom.store.migrate import migrate


def locate_database(settings: Settings) -> URL:
    """Where the database is. An SQLite file's folder is made, and tried.

    Raises:
        StorageError: The URL is wrong, or the folder cannot be written.
    """
    if settings.database is None:
        file = settings.data.expanduser() / "nonoroom.db"
        url = URL.create("sqlite+aiosqlite")
    else:
        url = database_url(settings.database)
        if url.get_backend_name() != "sqlite":
            return url
        file = Path(url.database or "")
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=file.parent).close()
    except OSError as error:
        cause = "it is a file" if file.parent.is_file() else (error.strerror or "").lower()
        raise StorageError(
            f"the data folder {file.parent} cannot be written: {cause}; choose another with --data"
        ) from None
    return url.set(database=str(file.resolve()))


@contextmanager
def sole_server(url: URL) -> Iterator[None]:
    """Hold an SQLite file for this process: two servers would each judge their own copy of a room.

    Raises:
        StorageError: Another server has it.
    """
    if url.get_backend_name() != "sqlite":
        yield
        return
    lock = FileLock(f"{url.database}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(
            f"another Nonoroom server is already using {url.database}; "
            "stop it, or choose another folder with --data"
        ) from None
    except OSError as error:
        raise StorageError(f"{lock.lock_file} cannot be written: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def open_database(url: URL) -> AsyncIterator[Database]:
    """The database, with this release's schema.

    Raises:
        StorageError: It cannot be opened or brought up to date.
    """
    try:
        await migrate(url)
    except StorageError as error:
        sqlite = url.get_backend_name() == "sqlite"
        name = url.database if sqlite else url.set(drivername="postgresql").render_as_string()
        raise StorageError(f"the database {name} cannot be opened: {error}") from None
    database = Database(url)
    try:
        yield database
    finally:
        await database.close()
