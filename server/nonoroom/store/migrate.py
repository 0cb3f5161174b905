"""Bringing a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection

from nonoroom.packaged import packaged_folder
from nonoroom.store.database import open_engine, translated_errors
from nonoroom.store.errors import StorageError


async def migrate(url: URL) -> None:
    """Apply every missing revision, all in one transaction.

    Raises:
        StorageError: The database cannot be opened, or a newer release has written it.
    """
    # SQLite alters a table by copying it, which foreign keys would get in the way of.
    engine = open_engine(url, connections=1, writes=True, foreign_keys=False)
    try:
        async with translated_errors(), engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(packaged_folder("migrations")).replace("%", "%%"))
    return config


def _upgrade(connection: Connection) -> None:
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None and current not in {s.revision for s in scripts.walk_revisions()}:
        raise StorageError(
            f"it was written by a newer release of Nonoroom (schema {current}); "
            "upgrade Nonoroom, or restore a backup"
        )
    command.upgrade(config, "head")
