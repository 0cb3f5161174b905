"""One HTTP request to the API, as a route sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request

from nonoroom.players.devices import label_of
from nonoroom.players.identity import Identity, create_guest, signed_out
from nonoroom.protocol.base import explain
from nonoroom.protocol.errors import Code, Refused
from nonoroom.protocol.text import typed
from nonoroom.store.database import Transaction
from nonoroom.web.services import Services

Model = TypeVar("Model", bound=BaseModel)


class Call:
    def __init__(self, request: Request, services: Services) -> None:
        self.request = request
        self.services = services
        peer = request.client.host if request.client else ""
        self.origin = services.site.origin_of(peer, request.headers)
        self.identity: Identity | None = None
        self.cookie_token: str | None = None
        """What the response sets, or renews, the cookie to. Empty removes it."""

    @property
    def player_id(self) -> str | None:
        return self.identity.player_id if self.identity else None

    @property
    def player(self) -> Identity:
        """Raises:
        Refused: The caller is nobody yet.
        """
        if self.identity is None:
            raise signed_out()
        return self.identity

    @property
    def device_label(self) -> str:
        return label_of(self.request.headers.get("user-agent", ""))

    @property
    def url(self) -> str:
        """What links for other devices start with."""
        return self.services.site.url_for(self.origin)

    @property
    def uninvited(self) -> bool:
        return self.identity is None and self.services.options.current.invite_only

    async def player_or_guest(self, db: Transaction, invite_id: str | None = None) -> Identity:
        """The caller, made a guest if they are nobody. A refusal later in `db` undoes that."""
        if self.identity is None:
            self.services.limiter.spend("guests", self.origin.address)
            label, now = self.device_label, self.services.clock.now()
            self.identity, self.cookie_token = await create_guest(db, label, now, invite_id)
        return self.identity

    def forget_cookie(self) -> None:
        if self.cookie_token is not None:
            self.cookie_token = ""

    def path(self, name: str) -> str:
        value: str = self.request.path_params[name]
        if not value.isprintable():
            raise Refused(Code.NOT_FOUND, "There is nothing at this address.")
        return value

    def query(self, model: type[Model]) -> Model:
        with _checked():
            return model.model_validate(dict(self.request.query_params))

    async def body(self, model: type[Model]) -> Model:
        """The JSON body. None at all counts as `{}`."""
        most = self.services.limits.max_message_bytes
        data = await self.upload(most, "NONOROOM_MAX_MESSAGE_BYTES")
        with _checked():
            return model.model_validate_json(data or b"{}")

    async def upload(self, most: int, setting: str) -> bytes:
        """The raw body, refused as soon as it passes `most` bytes."""
        data = bytearray()
        try:
            async for chunk in self.request.stream():
                data += chunk
                if len(data) > most:
                    raise Refused(Code.TOO_LARGE, f"At most {most} bytes can be sent ({setting}).")
        except ClientDisconnect:
            raise Refused(Code.MALFORMED, "The request was cut short.") from None
        return bytes(data)

    def name(self, text: str) -> str:
        most = self.services.limits.max_name_length
        return typed(text, "name", most, "NONOROOM_MAX_NAME_LENGTH")

    @contextmanager
    def guessing(self) -> Iterator[None]:
        """Around the check of a short code. Only wrong guesses use up the address's budget."""
        self.services.limiter.spend("guesses", self.origin.address)
        yield
        self.services.limiter.refund("guesses", self.origin.address)


@contextmanager
def _checked() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise Refused(Code.MALFORMED, explain(error)) from None
