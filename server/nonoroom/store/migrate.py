"""Bringing a database up to this release's schema."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection

from nonoroom.packaged import packaged_folder
from nonoroom.store.database import Transaction, is_sqlite, open_engine, translated_errors
from nonoroom.store.errors import StorageError
from nonoroom.store.postgres import run_alone


async def migrate(
    url: URL, before_upgrade: Callable[[Transaction], Awaitable[None]] | None = None
) -> None:
    """Apply every missing revision, all in one transaction. Of several callers, one does it.

    `before_upgrade` is awaited first, if there is a schema and it is an older one.

    Raises:
        StorageError: The database cannot be opened, or a newer release has written it.
    """
    # Nearly always there is nothing to do, and no reason to keep other processes from writing.
    async with long_transaction(url, writes=False) as db:
        current, head = await db.run_sync(revisions_of)
    if current == head:
        return
    async with long_transaction(url, writes=True) as db:
        current, head = await db.run_sync(revisions_of)
        if current != head:
            if current and before_upgrade:
                await before_upgrade(db)
            await db.run_sync(upgrade, "head")


@asynccontextmanager
async def long_transaction(url: URL, *, writes: bool) -> AsyncIterator[Transaction]:
    """As `Database.read` or `write`, for work on the whole database: it has no time limit."""
    # SQLite alters a table by copying it, which foreign keys would get in the way of.
    engine = open_engine(url, connections=1, writes=writes, foreign_keys=False, patience=None)
    try:
        async with translated_errors(), engine.begin() as db:
            if writes and not is_sqlite(url):
                await run_alone(db)
            yield db
    finally:
        await engine.dispose()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(packaged_folder("migrations")).replace("%", "%%"))
    return config


def revisions_of(connection: Connection) -> tuple[str | None, str | None]:
    """The database's revision, if it has one, and this release's.

    Raises:
        StorageError: This release does not know the first.
    """
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in {s.revision for s in scripts.walk_revisions()}:
        raise StorageError(
            f"it was written by a newer release of Nonoroom (schema {current}); "
            "upgrade Nonoroom, or restore a backup"
        )
    return current, scripts.get_current_head()


def upgrade(connection: Connection, revision: str) -> None:
    command.upgrade(alembic_config(connection), revision)
