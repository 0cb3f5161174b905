"""The shipped recipe, in a real nginx, with only its ports and certificate changed."""

import ssl
import subprocess

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.programs import DEPLOY, Daemon, program
from tests.running import free_port
from tests.world import Wire

MAIN = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""


class Site:
    def __init__(self, folder):
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        key, certificate = folder / "privkey.pem", folder / "fullchain.pem"
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
        names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
        subprocess.run([program("openssl"), *request.split(), *names], check=True)
        self.trust = ssl.create_default_context(cafile=certificate)

    def visitor(self, address="127.0.0.1"):
        transport = httpx.AsyncHTTPTransport(verify=self.trust, local_address=address)
        return httpx.AsyncClient(base_url=self.url, transport=transport, timeout=60)


@pytest.fixture
async def site(world, tmp_path):
    made = Site(tmp_path)
    recipe = (DEPLOY / "nginx.conf").read_text()
    for shipped, local in {
        "listen 80;": f"listen 127.0.0.1:{made.plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{made.port} ",
        "/etc/letsencrypt/live/play.example.org": str(tmp_path),
        "http://127.0.0.1:8000": world.url,
    }.items():
        assert shipped in recipe
        recipe = recipe.replace(shipped, local)
    (tmp_path / "site.conf").write_text(recipe)
    (tmp_path / "nginx.conf").write_text(MAIN)
    command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with Daemon(command, made.port, tmp_path / "nginx.log"):
        yield made


async def test_a_browser_plays_over_tls_with_a_secure_cookie(world, site):
    await world.restart(trusted_proxies="127.0.0.1")
    async with site.visitor() as http:
        body, origin = {"puzzle_id": await world.add()}, {"origin": site.url}
        made = await http.post("/api/v1/rooms", json=body, headers=origin)
        room = f"/api/v1/rooms/{made.json()['room_id']}"
        invite = (await http.get(f"{room}/invite")).json()
        too_large = await http.patch("/api/v1/me", content=bytes(2_000_000))
        plain = await http.get(f"http://127.0.0.1:{site.plain_port}/learn")
    cookie = made.headers["set-cookie"]
    assert "Secure" in cookie
    assert invite["url"].startswith(f"{site.url}/r/")
    assert too_large.json()["code"] == "too_large"
    assert plain.headers["location"] == "https://127.0.0.1/learn"

    headers = origin | {"cookie": cookie.partition(";")[0]}
    url = f"wss{site.url[5:]}{room}/socket"
    async with connect(url, ssl=site.trust, additional_headers=headers) as socket:
        wire = Wire(socket)
        await wire.hello()
        await wire.stroke(1, [[0, 0]])
        assert [event["number"] for event in await wire.events()] == [1]


@pytest.mark.parametrize(("proxies", "told_apart"), [("127.0.0.1", True), ("", False)])
async def test_visitors_are_told_apart_only_on_a_trusted_proxys_word(
    world, site, proxies, told_apart, monkeypatch
):
    monkeypatch.setenv("NONOROOM_GUESTS_PER_MINUTE", "1")
    await world.restart(trusted_proxies=proxies, rate_limits=True)
    async with site.visitor("127.0.0.2") as ana, site.visitor("127.0.0.3") as ben:
        assert (await ana.post("/api/v1/guests")).is_success
        renamed = await ana.post("/api/v1/guests", headers={"x-forwarded-for": "127.0.0.9"})
        assert renamed.status_code == 429
        assert (await ben.post("/api/v1/guests")).is_success == told_apart
