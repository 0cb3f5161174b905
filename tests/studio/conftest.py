import pytest

from tests.admins import admin_of
from tests.banks import made_up_bank
from tests.studio.desk import Desk


@pytest.fixture(scope="session")
def bank_of_dailies():
    return made_up_bank(20)


@pytest.fixture
async def desk(world):
    return Desk(await admin_of(world))
