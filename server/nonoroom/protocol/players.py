"""HTTP bodies: the instance, and who is playing."""

from typing import Annotated, Final, Literal, TypeAlias

from pydantic import Field

from nonoroom.protocol.base import Identifier, Incoming, Outgoing

MAX_SETTINGS: Final = 50

TypedCode: TypeAlias = Annotated[str, Field(max_length=100)]
Preference: TypeAlias = (
    bool | Annotated[int, Field(gt=-(2**53), lt=2**53)] | Annotated[str, Field(max_length=100)]
)
Preferences: TypeAlias = Annotated[dict[Identifier, Preference], Field(max_length=MAX_SETTINGS)]
"""Whatever a client wants to follow the player from device to device."""


class Instance(Outgoing):
    """GET /api/v1/instance"""

    name: str
    version: str
    release: str
    protocol: int
    url: str
    """Where invites point."""
    reach: Literal["computer", "network"]
    """`computer`: that address works only on the machine that runs the server."""


class Profile(Outgoing):
    name: str
    tag: str
    admin: bool
    settings: Preferences


class Me(Outgoing):
    """GET and PATCH /api/v1/me; POST /api/v1/link. Nobody is a player until they play."""

    player: Profile | None
    needs_invite: bool = False
    """The caller is nobody, on an instance that is invite-only."""


class ChangeMe(Incoming):
    """PATCH /api/v1/me. `settings` are merged into those that are there."""

    name: str | None = None
    settings: Preferences | None = None


class CreateGuest(Incoming):
    """POST /api/v1/guests"""

    invite: TypedCode | None = None


class AcceptInvite(Incoming):
    """POST /api/v1/invite, which makes a browser a guest and answers `Me`."""

    invite: TypedCode
    name: str | None = None


class NewGuest(Outgoing):
    """POST /api/v1/guests, for programs. A browser gets its guest by starting or joining."""

    token: str
    player: Profile


class LinkCode(Outgoing):
    """POST /api/v1/link-codes"""

    code: str
    url: str
    """The page `/link`, with the code in its fragment."""
    reach: Literal["computer", "network"]
    qr: list[str]
    """`url` as a QR code: rows of 0 and 1, without the quiet border."""
    expires_in: int
    """Seconds."""


class UseLinkCode(Incoming):
    """POST /api/v1/link, and POST /api/v1/link/preview, which does not spend the code."""

    code: TypedCode
    """A link code, or a recovery key."""


class LinkPreview(Outgoing):
    name: str
    tag: str
