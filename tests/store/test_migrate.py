import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from nonoroom.store.database import Database, database_url
from nonoroom.store.errors import StorageError
from nonoroom.store.migrate import migrate
from nonoroom.store.tables import metadata


@pytest.fixture
def url(tmp_path):
    return database_url(f"sqlite:///{tmp_path}/test.db")


async def test_the_revisions_build_exactly_the_tables(url):
    await migrate(url)
    await migrate(url)
    database = Database(url)
    async with database.read() as db:
        differences = await db.run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    await database.close()
    assert differences == []


async def test_a_database_from_a_newer_release_is_refused(url):
    await migrate(url)
    with closing(sqlite3.connect(url.database)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer release"):
        await migrate(url)


async def test_sqlite_is_written_ahead_and_synced_in_full(url):
    database = Database(url)
    async with database.write() as db:
        modes = [
            (await db.exec_driver_sql(f"PRAGMA {name}")).scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    await database.close()
    assert modes == ["wal", 2, 1]


@pytest.mark.parametrize("text", ["nonsense", "mysql://host/name", "sqlite://"])
def test_a_url_that_cannot_work_says_what_would(text):
    with pytest.raises(StorageError, match="sqlite:///"):
        database_url(text)
