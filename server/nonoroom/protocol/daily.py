"""HTTP bodies: dailies and their leaderboards. In a path, `{date}` is YYYY-MM-DD or `today`."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from nonoroom.protocol.base import Incoming, Mode, Outgoing
from nonoroom.protocol.views import Picture, PuzzleOutline


class MyAttempt(Outgoing):
    room_id: str
    ranked: bool
    """Whether it is on the leaderboard, or can still get there."""
    score: float | None
    """Seconds, once finished."""


class DailyPuzzle(PuzzleOutline):
    attempt: MyAttempt | None
    can_rank: bool
    """Whether an attempt that the caller started now would be ranked."""
    picture: Picture | None
    """Set when the caller has solved it, alone or in a room."""


class Day(Outgoing):
    """GET /api/v1/daily and GET /api/v1/daily/{date}"""

    date: str
    theme: str
    next_in_ms: int
    """Until the instance's next midnight."""
    puzzles: Sequence[DailyPuzzle]


class StartAttempt(Incoming):
    """POST /api/v1/daily/{date}/{tier}/attempt, which answers `Seated`. Again, it resumes."""

    mode: Mode = Mode.MISTAKES


class LeaderboardQuery(BaseModel):
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    after: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """The last rank already seen."""


class LeaderboardEntry(Outgoing):
    rank: int
    name: str
    tag: str
    score: float
    """Seconds: `time`, and 30 for each mistake."""
    time: float
    mistakes: int
    hints: int
    mode: Mode
    mine: bool


class Leaderboard(Outgoing):
    """GET /api/v1/daily/{date}/{tier}/leaderboard"""

    entries: Sequence[LeaderboardEntry]
    total: int
    mine: LeaderboardEntry | None
    """The caller's entry, on whichever page it is."""
