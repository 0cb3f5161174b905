import pytest

from nonoroom.players import identity
from nonoroom.players.devices import label_of
from nonoroom.sdk import Refused
from tests.world import DAY, refused

WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)"


async def account(client):
    return await client.request("GET", "/me/account")


async def new_key(client):
    return (await client.request("POST", "/me/recovery-key"))["key"]


@pytest.mark.parametrize(
    ("user_agent", "label"),
    [
        (f"Mozilla/5.0 (iPhone; CPU like Mac OS X) {WEBKIT} Safari/604.1", "Safari on iPhone"),
        (f"Mozilla/5.0 (Linux; Android 10; K) {WEBKIT} Chrome/1 Safari/5", "Chrome on Android"),
        (f"Mozilla/5.0 (Windows NT 10.0) {WEBKIT} Chrome/1 Safari/5 Edg/1", "Edge on Windows"),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/2 Firefox/128.0", "Firefox on Linux"),
        ("python-httpx/0.28 <script>", "A program"),
    ],
)
def test_a_device_is_named_by_its_browser_and_system(user_agent, label):
    assert label_of(user_agent) == label


async def test_signing_a_device_out_closes_its_sockets_and_no_others(world):
    (desk,) = await world.room(players=1)
    phone = await world.player()
    await phone.link(await desk.client.link_code())
    seat, kept_code = await phone.join(desk.room_id), await phone.link_code()
    (lost,) = [
        device for device in (await account(desk.client))["devices"] if not device["current"]
    ]
    stranger = await world.player()
    async with refused("not_found"):
        await stranger.request("DELETE", f"/me/devices/{lost['id']}")

    await desk.client.request("DELETE", f"/me/devices/{lost['id']}")
    async with refused("unauthenticated"):
        await seat.wait_until(lambda: False)
    async with refused("unauthenticated"):
        await phone.me()
    async with refused("bad_link_code"):
        await stranger.link(kept_code)
    await desk.say("still here")
    assert len((await account(desk.client))["devices"]) == 1


async def test_a_recovery_key_outlives_every_device_and_works_until_replaced(world):
    (seat,) = await world.room(players=1)
    ana = seat.client
    await world.solve(seat)
    assert (await account(ana))["recovery_key_at"] is None
    replaced, key, me, state = (
        await new_key(ana),
        await new_key(ana),
        await ana.me(),
        await account(ana),
    )
    assert (state["solved"], state["recovery_key_at"]) == (1, world.clock.now())
    await ana.request("DELETE", f"/me/devices/{state['devices'][0]['id']}")
    world.clock.advance(DAY)

    for typed in (key, key.lower().replace("-", " ")):
        newcomer = await world.player()
        await newcomer.link(typed)
        assert await newcomer.me() == me
    with pytest.raises(Refused, match="recovery key is mistyped, or a newer one"):
        await newcomer.link(replaced)


async def test_two_players_of_one_name_never_share_a_tag(world, monkeypatch):
    monkeypatch.setattr(identity, "new_code", lambda length: "A" * length)
    namesakes = [await (await world.player("Sam")).me() for _ in range(3)]
    assert [player.tag for player in namesakes] == ["AAAA", "AAAAA", "AAAAAA"]
