import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_puzzles():
    """A folder of other people's puzzle files, with their verdicts in `expected.tsv`."""
    folder = os.environ.get("NONOROOM_TEST_PUZZLES")
    if not folder:
        pytest.skip("set NONOROOM_TEST_PUZZLES to the folder of public puzzle files")
    return Path(folder)


@pytest.fixture(scope="session")
def bank_of_dailies():
    from tests.world import small_bank

    return small_bank()


@pytest.fixture
async def world(tmp_path, bank_of_dailies, caplog):
    """A running server. The test fails if it logs an exception."""
    from tests.world import World

    made = World(tmp_path / "data", bank_of_dailies)
    await made.restart()
    yield made
    await made.close()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
