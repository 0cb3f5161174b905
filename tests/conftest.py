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
