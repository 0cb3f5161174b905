"""The ASGI application: every HTTP route. Sockets take another way in, through `sockets`."""

from functools import partial
from typing import Final

from starlette import routing
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nonoroom.protocol.errors import Code, Refused
from nonoroom.web import health, pages
from nonoroom.web.routes import (
    accounts,
    daily,
    drawings,
    groups,
    library,
    moderation,
    options,
    players,
    record,
    rooms,
    studio_batches,
    studio_calendar,
)
from nonoroom.web.routing import Route, answer, problem
from nonoroom.web.services import Services

ROUTES: Final[list[Route]] = [
    *players.routes,
    *accounts.routes,
    *library.routes,
    *rooms.routes,
    *daily.routes,
    *groups.routes,
    *record.routes,
    *options.routes,
    *moderation.routes,
    *drawings.routes,
    *studio_batches.routes,
    *studio_calendar.routes,
]

_POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS: Final = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A room's address is its key, and must not follow a link to another site.
    (b"referrer-policy", b"same-origin"),
]
_METHODS: Final = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]


def build_application(services: Services) -> ASGIApp:
    application = Starlette(
        routes=[
            routing.Route("/healthz", health.healthy),
            routing.Route("/readyz", partial(health.ready, services)),
            *(
                routing.Route(route.path, partial(answer, route, services), methods=[route.method])
                for route in ROUTES
            ),
            routing.Route("/api/{path:path}", _no_such_route, methods=_METHODS),
            routing.Route("/static/{release}/{name:path}", partial(pages.static_file, services)),
            routing.Route("/{path:path}", partial(pages.page, services)),
        ]
    )

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await application(scope, receive, send_guarded)

    return guarded


async def _no_such_route(request: Request) -> Response:
    return problem(Refused(Code.NOT_FOUND, f"The API has no {request.method} at this path."))
