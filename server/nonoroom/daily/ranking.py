"""Who may still rank in a daily, and the result of a win. Rooms call these as their hooks."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Row, Table, delete, insert, select, update

from nonoroom.clock import Clock
from nonoroom.game.score import Finish
from nonoroom.protocol.base import Mode
from nonoroom.protocol.views import DailyName
from nonoroom.store.database import Transaction
from nonoroom.store.tables import attempts, dailies, forfeits, results


def at_daily(table: Table, day: str, tier: str) -> ColumnElement[bool]:
    return (table.c.day == day) & (table.c.tier == tier)


class Ranking:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    async def daily_of(self, db: Transaction, puzzle_id: str) -> DailyName | None:
        daily = await _latest(db, puzzle_id)
        return None if daily is None else DailyName(date=daily.day, tier=daily.tier)

    async def is_open(self, db: Transaction, puzzle_id: str) -> bool:
        return await self._open(db, puzzle_id) is not None

    async def barred(self, db: Transaction, puzzle_id: str, players: Collection[str]) -> set[str]:
        daily = await self._open(db, puzzle_id)
        if daily is None:
            return set()
        gave_up = select(forfeits.c.player_id).where(
            at_daily(forfeits, daily.day, daily.tier), forfeits.c.player_id.in_(players)
        )
        tried = (
            select(attempts.c.player_id, attempts.c.ranked, results.c.room_id)
            .outerjoin(results)
            .where(at_daily(attempts, daily.day, daily.tier), attempts.c.player_id.in_(players))
        )
        rows = (await db.execute(tried)).all()
        racing = {row.player_id for row in rows if row.ranked and row.room_id is None}
        spent = {*await db.scalars(gave_up), *(row.player_id for row in rows)}
        return racing | (set(players) - spent)

    async def forfeit(self, db: Transaction, puzzle_id: str, player_id: str) -> None:
        daily = await self._open(db, puzzle_id)
        if daily is None:
            return
        key = {"player_id": player_id, "day": daily.day, "tier": daily.tier}
        if (await db.execute(select(forfeits).filter_by(**key))).first() is None:
            await db.execute(insert(forfeits), key | {"at": self._clock.now()})
        finished = select(results.c.room_id).where(results.c.room_id == attempts.c.room_id)
        await db.execute(
            update(attempts).filter_by(**key).where(~finished.exists()).values(ranked=False)
        )

    async def attempt_won(
        self, db: Transaction, room_id: str, mode: Mode, finish: Finish, at: int
    ) -> None:
        found = select(attempts, dailies.c.closes_at).join(
            dailies, (dailies.c.day == attempts.c.day) & (dailies.c.tier == attempts.c.tier)
        )
        attempt = (await db.execute(found.where(attempts.c.room_id == room_id))).first()
        if attempt is None:
            return
        await db.execute(
            insert(results),
            {
                "room_id": room_id,
                "day": attempt.day,
                "tier": attempt.tier,
                "ranked": attempt.ranked and at < attempt.closes_at,
                "hinted": int(finish.hints > 0),
                "score_ms": finish.score_ms,
                "mistakes": finish.mistakes,
                "finished_at": at,
                "elapsed_ms": finish.elapsed_ms,
                "hints": finish.hints,
                "mode": mode.value,
            },
        )

    async def _open(self, db: Transaction, puzzle_id: str) -> Row[*tuple[Any, ...]] | None:
        daily = await _latest(db, puzzle_id)
        if daily is None or daily.late or daily.closes_at <= self._clock.now():
            return None
        return daily


async def merge_rankings(db: Transaction, kept: str, gone: str) -> None:
    """Of two players' attempts and forfeits at one daily, the earliest is the one that counts."""
    both = [kept, gone]
    tried = (await db.execute(select(attempts).where(attempts.c.player_id.in_(both)))).all()
    gave_up = (await db.execute(select(forfeits).where(forfeits.c.player_id.in_(both)))).all()

    starts = [(row.started_at, row.day, row.tier, row.room_id) for row in tried]
    starts += [(row.at, row.day, row.tier, "") for row in gave_up]
    first = {(day, tier): room_id for _, day, tier, room_id in sorted(starts, reverse=True)}
    later = [row.room_id for row in tried if first[row.day, row.tier] != row.room_id]
    for table in (attempts, results):
        await db.execute(update(table).where(table.c.room_id.in_(later)).values(ranked=False))
    await db.execute(update(attempts).where(attempts.c.player_id == gone).values(player_id=kept))

    earliest = {(row.day, row.tier): row.at for row in sorted(gave_up, key=lambda row: -row.at)}
    await db.execute(delete(forfeits).where(forfeits.c.player_id.in_(both)))
    for (day, tier), at in earliest.items():
        await db.execute(insert(forfeits), {"player_id": kept, "day": day, "tier": tier, "at": at})


async def _latest(db: Transaction, puzzle_id: str) -> Row[*tuple[Any, ...]] | None:
    found = select(dailies).where(dailies.c.puzzle_id == puzzle_id).order_by(dailies.c.day.desc())
    return (await db.execute(found.limit(1))).first()
