"""Refusals: a code for programs and a sentence for people."""

from enum import StrEnum

from nonoroom.protocol.base import Outgoing


class Code(StrEnum):
    # The request itself
    MALFORMED = "malformed"
    UNKNOWN_TYPE = "unknown_type"
    TOO_LARGE = "too_large"
    OUT_OF_RANGE = "out_of_range"
    UNSUPPORTED_PROTOCOL = "unsupported_protocol"
    RATE_LIMITED = "rate_limited"
    NOT_FOUND = "not_found"
    # Who is asking
    UNAUTHENTICATED = "unauthenticated"
    BAD_ORIGIN = "bad_origin"
    FORBIDDEN = "forbidden"
    BAD_LINK_CODE = "bad_link_code"
    BANNED = "banned"
    INVITE_REQUIRED = "invite_required"
    BAD_INVITE = "bad_invite"
    # Rooms
    NOT_JOINED = "not_joined"
    NOT_HOST = "not_host"
    ROOM_FULL = "room_full"
    ROOM_LOCKED = "room_locked"
    REMOVED = "removed"
    FORFEIT_REQUIRED = "forfeit_required"
    TURNED_OFF = "turned_off"
    # Moves
    OUT_OF_ORDER = "out_of_order"
    SENDER_TAKEN = "sender_taken"
    WRONG_ROUND = "wrong_round"
    NOT_PLAYING = "not_playing"
    SOLVED = "solved"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NOTHING_TO_REDO = "nothing_to_redo"
    # Making puzzles
    UNPLAYABLE = "unplayable"
    QUOTA_REACHED = "quota_reached"
    PUBLISHED = "published"
    # The server
    UNAVAILABLE = "unavailable"
    INTERNAL = "internal"


class Refused(Exception):
    """The server would not do something. `code` is stable; `reason` is for people."""

    def __init__(self, code: str, reason: str, *, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, self.reason), self.__dict__


class Problem(Outgoing):
    """The body of every HTTP error."""

    code: str
    reason: str
    retry_after: float | None = None
    """Seconds, with `rate_limited`."""
