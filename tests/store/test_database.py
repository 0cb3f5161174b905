import pytest

from nonoroom.app.settings import Settings
from nonoroom.app.storage import open_database
from nonoroom.store.errors import StorageError
from nonoroom.store.facts import Fact, read_fact, write_fact

pytestmark = pytest.mark.both_databases


@pytest.fixture
async def database(tmp_path, database_url):
    async with open_database(Settings(data=tmp_path, database=database_url)) as opened:
        yield opened


async def test_a_reader_sees_one_moment(database):
    async with database.read() as early:
        assert await read_fact(early, Fact.URL) is None
        async with database.write() as db:
            await write_fact(db, Fact.URL, "new")
        assert await read_fact(early, Fact.URL) is None
    async with database.read() as late:
        assert await read_fact(late, Fact.URL) == "new"


async def test_a_reader_cannot_write(database):
    for _ in range(2):
        with pytest.raises(StorageError, match=r"read-?only"):
            async with database.read() as db:
                await write_fact(db, Fact.URL, "new")


async def test_a_write_that_fails_leaves_nothing(database):
    async def write_and_fail():
        async with database.write() as db:
            await write_fact(db, Fact.URL, "new")
            await db.exec_driver_sql("SELECT * FROM nowhere")

    with pytest.raises(StorageError, match="nowhere"):
        await write_and_fail()
    async with database.write() as db:
        assert await read_fact(db, Fact.URL) is None
