"""A daily's ranked results, in order."""

from datetime import date
from typing import Any, Final

from sqlalchemy import Row, func, select, tuple_

from nonoroom.daily.ranking import at_daily
from nonoroom.protocol.daily import Leaderboard, LeaderboardEntry, LeaderboardQuery
from nonoroom.puzzle.model import Tier
from nonoroom.store.database import Transaction
from nonoroom.store.tables import attempts, players, results

_ORDER: Final = (
    results.c.hinted,
    results.c.score_ms,
    results.c.mistakes,
    results.c.finished_at,
    results.c.room_id,
)


async def leaderboard(
    db: Transaction, day: date, tier: Tier, query: LeaderboardQuery, player_id: str | None
) -> Leaderboard:
    ranked = at_daily(results, day.isoformat(), tier) & results.c.ranked
    named = (
        select(results, attempts.c.player_id, players.c.name, players.c.tag)
        .select_from(results.join(attempts).join(players))
        .where(ranked)
    )
    count = select(func.count()).select_from(results).where(ranked)
    rows = await db.execute(named.order_by(*_ORDER).offset(query.after).limit(query.limit))
    entries = [_entry(row, rank, player_id) for rank, row in enumerate(rows, query.after + 1)]

    mine = None
    if own := (await db.execute(named.where(attempts.c.player_id == player_id))).first():
        place = tuple_(*(getattr(own, column.name) for column in _ORDER))
        ahead = await db.scalar(count.where(tuple_(*_ORDER) < place))
        mine = _entry(own, (ahead or 0) + 1, player_id)
    return Leaderboard(entries=entries, total=await db.scalar(count) or 0, mine=mine)


def _entry(row: Row[*tuple[Any, ...]], rank: int, player_id: str | None) -> LeaderboardEntry:
    return LeaderboardEntry(
        rank=rank,
        name=row.name,
        tag=row.tag,
        score=row.score_ms / 1000,
        time=row.elapsed_ms / 1000,
        mistakes=row.mistakes,
        hints=row.hints,
        mode=row.mode,
        mine=row.player_id == player_id,
    )
