"""The instance, and who is playing."""

from importlib.metadata import version

from nonoroom.players import identity, linking
from nonoroom.protocol import players as bodies
from nonoroom.protocol.base import PROTOCOL
from nonoroom.store.database import Transaction
from nonoroom.store.news import Topic
from nonoroom.web.calls import Call
from nonoroom.web.qr import qr_rows
from nonoroom.web.routing import Access, Routes
from nonoroom.web.site import reach_of

routes = Routes()


@routes.on("GET", "/instance", Access.ANYONE)
async def show_instance(call: Call) -> bodies.Instance:
    return bodies.Instance(
        name=call.services.name,
        version=version("nonoroom"),
        release=call.services.assets.release,
        protocol=PROTOCOL,
        url=call.url,
        reach=reach_of(call.url),
    )


@routes.on("GET", "/me", Access.ANYONE)
async def show_me(call: Call) -> bodies.Me:
    return bodies.Me(player=call.identity.profile if call.identity else None)


@routes.on("PATCH", "/me", Access.ANYONE)
async def change_me(call: Call) -> bodies.Me:
    body = await call.body(bodies.ChangeMe)
    async with call.services.database.write() as db:
        me = await call.player_or_guest(db)
        if body.name is not None:
            await identity.rename(db, me.player_id, call.name(body.name))
        if body.settings is not None:
            await identity.change_settings(db, me.player_id, body.settings)
        me = await identity.identity_of(db, me.device_id)
    if body.name is not None:
        call.services.news.tell(Topic.PLAYER, me.player_id)
    return bodies.Me(player=me.profile)


@routes.on("POST", "/guests", Access.ANYONE)
async def create_guest(call: Call) -> bodies.NewGuest:
    services = call.services
    services.limiter.spend("guests", call.origin.address)
    async with services.database.write() as db:
        guest, token = await identity.create_guest(db, call.device_label, services.clock.now())
    return bodies.NewGuest(token=token, player=guest.profile)


@routes.on("POST", "/link-codes", Access.PLAYER)
async def issue_link_code(call: Call) -> bodies.LinkCode:
    async with call.services.database.write() as db:
        code = await linking.issue_code(db, call.player.player_id, call.services.clock.now())
    url = f"{call.url}/link#{code}"
    seconds = linking.CODE_LIFE_MS // 1000
    return bodies.LinkCode(code=code, url=url, qr=qr_rows(url), expires_in=seconds)


@routes.on("POST", "/link/preview", Access.ANYONE)
async def preview_link(call: Call) -> bodies.LinkPreview:
    body = await call.body(bodies.UseLinkCode)
    with call.guessing():
        async with call.services.database.read() as db:
            return (await linking.owner_of_code(db, body.code, call.services.clock.now()))[1]


@routes.on("POST", "/link", Access.ANYONE)
async def link(call: Call) -> bodies.Me:
    body, former = await call.body(bodies.UseLinkCode), call.player_id
    with call.guessing():
        async with call.services.database.write() as db:
            await become(
                call, db, await linking.spend_code(db, body.code, call.services.clock.now())
            )
    for player_id in {former, call.player.player_id}:
        if player_id is not None:
            call.services.news.tell(Topic.PLAYER, player_id)
    return bodies.Me(player=call.player.profile)


async def become(call: Call, db: Transaction, player_id: str) -> None:
    """Make the calling device one of this player's, bringing along all that it had."""
    if call.identity is None:
        call.identity, call.cookie_token = await identity.add_device(
            db, player_id, call.device_label, call.services.clock.now()
        )
        return
    me = await identity.identity_of(db, call.identity.device_id)
    if me.player_id != player_id:
        await linking.merge(db, player_id, me.player_id, call.services.merge_hooks)
    call.identity = await identity.identity_of(db, me.device_id)
