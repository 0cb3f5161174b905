"""One-time codes that make a second device the same player."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Final, TypeAlias

import orjson
from sqlalchemy import delete, insert, select, update

from nonoroom.players.identity import hashed
from nonoroom.protocol.errors import Code, Refused
from nonoroom.protocol.players import MAX_SETTINGS, LinkPreview
from nonoroom.store.database import Transaction
from nonoroom.store.ids import new_code, shown_code, typed_code
from nonoroom.store.tables import devices, link_codes, players, seats

CODE_LIFE_MS: Final = 10 * 60_000
_CODE_LENGTH: Final = 8
"""39 bits. At 20 guesses a minute, an address hits a given code once in three billion lives."""

MergeHook: TypeAlias = Callable[[Transaction, str, str], Awaitable[None]]
"""Gives the first player what a higher layer keeps for the second, who is about to go."""


async def issue_code(db: Transaction, player_id: str, now: int) -> str:
    """A new code, which replaces the player's last."""
    stale = (link_codes.c.player_id == player_id) | (link_codes.c.expires_at <= now)
    await db.execute(delete(link_codes).where(stale))
    code = new_code(_CODE_LENGTH)
    await db.execute(
        insert(link_codes),
        {"code_hash": hashed(code), "player_id": player_id, "expires_at": now + CODE_LIFE_MS},
    )
    return shown_code(code)


async def owner_of_code(db: Transaction, code: str, now: int) -> tuple[str, LinkPreview]:
    """Raises:
    Refused: The code is wrong, used or expired.
    """
    found = select(players).join(link_codes).where(link_codes.c.expires_at > now)
    row = (
        await db.execute(found.where(link_codes.c.code_hash == hashed(typed_code(code))))
    ).first()
    if row is None:
        raise Refused(
            Code.BAD_LINK_CODE,
            "That code is wrong, used or expired. Get a new one on your other device.",
        )
    return row.id, LinkPreview(name=row.name, tag=row.tag)


async def spend_code(db: Transaction, code: str, now: int) -> str:
    """The player whose code this was."""
    player_id, _ = await owner_of_code(db, code, now)
    await db.execute(delete(link_codes).where(link_codes.c.player_id == player_id))
    return player_id


async def merge(db: Transaction, kept: str, gone: str, hooks: Iterable[MergeHook]) -> None:
    """Make two players one, with the first's name and everything that either had."""
    both = {
        r.id: r for r in await db.execute(select(players).where(players.c.id.in_([kept, gone])))
    }
    settings = orjson.loads(both[gone].settings) | orjson.loads(both[kept].settings)
    await db.execute(
        update(players)
        .where(players.c.id == kept)
        .values(
            admin=both[kept].admin or both[gone].admin,
            settings=orjson.dumps(dict(list(settings.items())[-MAX_SETTINGS:])).decode(),
            created_at=min(both[kept].created_at, both[gone].created_at),
        )
    )
    for table in (devices, seats):
        await db.execute(update(table).where(table.c.player_id == gone).values(player_id=kept))
    for hook in hooks:
        await hook(db, kept, gone)
    await db.execute(delete(link_codes).where(link_codes.c.player_id == gone))
    await db.execute(delete(players).where(players.c.id == gone))
