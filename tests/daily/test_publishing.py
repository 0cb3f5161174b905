from datetime import date, timedelta

import pytest
from sqlalchemy import select

from nonoroom.daily.calendar import Calendar
from nonoroom.puzzle.model import Tier
from nonoroom.store.facts import Fact, read_fact
from nonoroom.store.tables import dailies
from tests.banks import made_up_bank
from tests.world import DAY, HOUR

FIRST = date(2031, 3, 5)


async def published(world):
    async with world.services.database.read() as db:
        found = select(dailies).order_by(dailies.c.day, dailies.c.tier)
        return (await db.execute(found)).all()


@pytest.fixture(scope="module")
def bank_of_dailies():
    return made_up_bank(52)


async def test_800_days_with_some_downtime_never_miss_a_slot(world):
    for days in [1, 1, 4, 13, 14, 14] * 17:
        world.clock.advance(days * DAY)
        await world.services.publisher.today()

    slots = [(FIRST + timedelta(ahead), tier) for ahead in range(800) for tier in sorted(Tier)]
    rows = await published(world)
    assert [(date.fromisoformat(row.day), row.tier) for row in rows] == slots

    # Read back at every step, the calendar came to what it would have in one go.
    async with world.services.database.read() as db:
        secret = await read_fact(db, Fact.CALENDAR_SECRET)
    calendar = Calendar(world.bank, secret, world.services.options.current.ranges)
    for day, _ in slots[::3]:
        calendar.fill(day)
    assert [row.bank_key for row in rows] == [calendar.slots[slot].bank_key for slot in slots]


async def test_the_log_warns_eight_weeks_before_the_bank_is_used_up(world, caplog):
    world.bank = made_up_bank(11)
    world.clock.set("2031-03-10T09:00+00:00")
    caplog.clear()
    await world.restart()
    assert "The bank" not in caplog.text

    for _ in range(6):
        world.clock.advance(4 * DAY)
        await world.services.publisher.today()
    assert caplog.text.count("The bank has 8 weeks of new puzzles left") == 1


async def test_a_change_of_time_zone_moves_the_close_of_today_later_but_never_earlier(world):
    async def closes_at(zone):
        await world.services.options.change({"time_zone": zone})
        await world.services.publisher.today()
        return {row.closes_at for row in await published(world)}

    (utc,) = await closes_at("UTC")
    assert await closes_at("America/New_York") == {utc + 5 * HOUR}
    assert await closes_at("Europe/Paris") == {utc + 5 * HOUR}
