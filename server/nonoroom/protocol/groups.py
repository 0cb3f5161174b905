"""HTTP bodies: private groups. Their boards are the usual ones, asked for with `?group=ID`."""

from typing import Literal

from nonoroom.protocol.base import Incoming, Listed, Outgoing


class GroupSummary(Outgoing):
    id: str
    name: str
    size: int


class Groups(Outgoing):
    """GET /api/v1/groups: the caller's, in the order of joining."""

    groups: Listed[GroupSummary]


class GroupMember(Outgoing):
    number: int
    """Names the member in DELETE /api/v1/groups/{id}/members/{number}."""
    name: str
    tag: str
    mine: bool


class Group(GroupSummary):
    """GET /api/v1/groups/{id}, for members. Creating, changing and joining one answer it too."""

    members: Listed[GroupMember]
    """The owner comes first."""
    url: str
    """The invite link."""
    qr: list[str]
    reach: Literal["computer", "network"]


class CreateGroup(Incoming):
    """POST /api/v1/groups"""

    name: str


class ChangeGroup(Incoming):
    """PATCH /api/v1/groups/{id}, for its owner."""

    name: str | None = None
    new_invite: bool = False
    """The old link stops working."""


class GroupPreview(Outgoing):
    """GET /api/v1/group-invites/{code}"""

    name: str
    size: int
    id: str | None
    """Set if the caller is a member already."""


class JoinGroup(Incoming):
    """POST /api/v1/group-invites/{code}/join"""

    name: str | None = None
    """The caller's, if they want to change it."""
