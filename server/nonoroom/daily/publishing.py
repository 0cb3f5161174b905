"""Publishing each day's puzzles."""

import asyncio
import logging
from datetime import date, timedelta
from typing import Final

from sqlalchemy import insert, select, update

from nonoroom.daily.calendar import Slot, choose
from nonoroom.daily.days import GRACE_MS, Days
from nonoroom.library.bank import Bank
from nonoroom.library.shelves import DAILIES, shelve
from nonoroom.library.stocking import verify_shipped
from nonoroom.puzzle.model import Tier
from nonoroom.store.database import Database, Transaction
from nonoroom.store.errors import StorageError
from nonoroom.store.facts import Fact, random_fact
from nonoroom.store.tables import dailies

logger = logging.getLogger(__name__)

_CATCH_UP: Final = timedelta(days=14)
"""How much downtime is filled in for the archive. More would only use up the bank."""
_LOOK_AGAIN_MS: Final = 30_000
"""Timers stand still while a computer sleeps, and know nothing of a clock that is set."""


class Publisher:
    def __init__(self, database: Database, days: Days, bank: Bank) -> None:
        self._database = database
        self._days = days
        self._bank = bank
        self._publishing = asyncio.Lock()

    async def today(self) -> date:
        """Today, with its puzzles published.

        Raises:
            StorageError: They were not, and cannot be stored.
        """
        days = self._days
        async with self._publishing:
            if days.latest != days.today():
                async with self._database.write() as db:
                    latest = await self._publish(db)
                days.latest = latest
        return days.latest or days.today()

    async def run(self) -> None:
        """Publish at each midnight, until cancelled."""
        while True:
            await self._days.clock.sleep(min(self._days.until_tomorrow_ms() + 1, _LOOK_AGAIN_MS))
            try:
                await self.today()
            except StorageError as error:
                logger.error("Today's puzzles could not be published: %s", error)

    async def _publish(self, db: Transaction) -> date:
        days = self._days
        settled = [
            Slot(date.fromisoformat(row.day), Tier(row.tier), row.theme, row.subject, row.bank_key)
            for row in await db.execute(select(dailies))
        ]
        last = max((slot.day for slot in settled if slot.day <= days.horizon()), default=None)
        today = max(days.by_the_clock(), last or date.min)
        day = max(last + timedelta(days=1), today - _CATCH_UP) if last else today
        while day <= today:
            settled += await self._publish_day(db, day, settled, late=day < today)
            day += timedelta(days=1)
        # A change of time zone can lengthen today. It never takes time from those playing.
        closes_at = days.end_of(today) + GRACE_MS
        await db.execute(
            update(dailies)
            .where(dailies.c.day == today.isoformat(), dailies.c.closes_at < closes_at)
            .values(closes_at=closes_at)
        )
        return today

    async def _publish_day(
        self, db: Transaction, day: date, settled: list[Slot], *, late: bool
    ) -> list[Slot]:
        now = self._days.clock.now()
        theme, chosen = choose(
            day, self._bank, settled, await random_fact(db, Fact.CALENDAR_SECRET)
        )
        for tier, shipped in chosen.items():
            await db.execute(
                insert(dailies),
                {
                    "day": day.isoformat(),
                    "tier": tier.value,
                    "puzzle_id": await shelve(db, verify_shipped(shipped), DAILIES, now),
                    "theme": theme,
                    "subject": shipped.subject,
                    "bank_key": shipped.key,
                    "published_at": now,
                    "late": late,
                    "closes_at": self._days.end_of(day) + GRACE_MS,
                },
            )
        return [Slot(day, tier, theme, p.subject, p.key) for tier, p in chosen.items()]
