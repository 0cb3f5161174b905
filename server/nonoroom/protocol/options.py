"""HTTP bodies: becoming an admin, and what an admin can set while the server runs."""

from typing import Annotated, Any, TypeAlias
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, ConfigDict, Field, HttpUrl, RootModel

from nonoroom.protocol.base import Incoming, Outgoing
from nonoroom.protocol.text import plain
from nonoroom.puzzle.model import Tier


def known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError("it must name a time zone, such as Europe/Paris") from None


def _visible(text: str) -> str:
    if not (shown := plain(text)):
        raise ValueError("it needs at least one visible character")
    return shown


def _web_address(text: str) -> str:
    """Or nothing."""
    address = text.strip()
    if address:
        try:
            HttpUrl(address)
        except ValueError:
            raise ValueError("it must be a whole address, starting with https://") from None
    return address


WebAddress: TypeAlias = Annotated[str, Field(max_length=500), AfterValidator(_web_address)]
Pace: TypeAlias = Annotated[int, Field(ge=0, le=10_000)]
Quota: TypeAlias = Annotated[int, Field(ge=0, le=500)]
Score: TypeAlias = Annotated[float, Field(ge=0, le=100)]
InstanceName: TypeAlias = Annotated[str, Field(max_length=60), AfterValidator(_visible)]


class InstanceOptions(Incoming):
    """Every field needs a default. A setting of the same name overrides it."""

    name: InstanceName = "Nonoroom"
    time_zone: Annotated[str, Field(max_length=100), AfterValidator(known_zone)] = "UTC"
    webhook_url: WebAddress = ""
    """Where each day's link and winners are posted. Whoever knows it can post there."""
    invite_only: bool = False
    """Whether a newcomer needs an invite to see or do anything."""
    chat: bool = True
    flag_ms_per_cell: Pace = 150
    """A ranked solve that is faster than this is flagged for an admin."""
    uploads: bool = True
    """Whether players may upload photos."""
    max_own_puzzles: Quota = 20
    easy_from: Score = 0
    easy_to: Score = 25
    medium_from: Score = 25
    medium_to: Score = 50
    hard_from: Score = 50
    hard_to: Score = 100

    @property
    def ranges(self) -> dict[Tier, tuple[float, float]]:
        """The least and the greatest difficulty of each tier's dailies. They may overlap."""
        ends = {tier: (getattr(self, f"{tier}_from"), getattr(self, f"{tier}_to")) for tier in Tier}
        return {tier: (min(both), max(both)) for tier, both in ends.items()}

    def tiers_of(self, score: float) -> list[Tier]:
        return [tier for tier, (least, most) in self.ranges.items() if least <= score <= most]


class ChangeOptions(RootModel[dict[str, Any]]):
    """PATCH /api/v1/studio/options: any fields of `InstanceOptions`."""

    model_config = ConfigDict(strict=True)


class OptionsView(Outgoing):
    """GET and PATCH /api/v1/studio/options"""

    options: InstanceOptions
    fixed: list[str]
    """The options that a setting overrides, which cannot be changed here."""
    first_visit: bool
    """Nobody has chosen the name and the time zone yet."""


class UseAdminLink(Incoming):
    """POST /api/v1/admin-link, with the fragment of the link."""

    token: Annotated[str, Field(max_length=200)]
