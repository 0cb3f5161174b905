"""What rooms need to know about dailies, which live a layer above them."""

from collections.abc import Collection
from typing import Protocol

from nonoroom.game.score import Finish
from nonoroom.protocol.base import Mode
from nonoroom.protocol.views import DailyName
from nonoroom.store.database import Transaction


class DailyHooks(Protocol):
    """Each runs inside the caller's transaction."""

    async def daily_of(
        self, db: Transaction, puzzle_id: str, room_id: str | None = None
    ) -> DailyName | None:
        """The latest daily that was published with this puzzle, or for an attempt, its own."""

    async def is_open(self, db: Transaction, puzzle_id: str) -> bool:
        """Whether this is a daily whose ranking has not closed."""

    async def barred(self, db: Transaction, puzzle_id: str, players: Collection[str]) -> set[str]:
        """Those of `players` who must forfeit their ranking before they see this puzzle."""

    async def forfeit(self, db: Transaction, puzzle_id: str, player_id: str) -> None: ...

    async def attempt_won(
        self, db: Transaction, room_id: str, mode: Mode, finish: Finish, at: int
    ) -> None: ...

    async def solved_together(
        self, db: Transaction, room_id: str, number: int, puzzle_id: str, finish: Finish, at: int
    ) -> None:
        """A shared round that is not a race has won a daily, and its solves are stored."""
