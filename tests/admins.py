"""Becoming an admin, as a person does: with a one-time link."""

from nonoroom.clock import Clock
from nonoroom.players.admins import issue_admin_link


async def admin_path(database, clock=None):
    async with database.write() as db:
        return await issue_admin_link(db, (clock or Clock()).now())


async def admin_of(world):
    """An HTTP client for a new admin. `.player` is the same player through the SDK."""
    player = await world.player("Admin")
    http = await world.browser(headers={"authorization": f"Bearer {player.token}"}, timeout=60)
    token = (await admin_path(world.services.database, world.clock)).partition("#")[2]
    (await http.post("/api/v1/admin-link", json={"token": token})).raise_for_status()
    http.player = player
    return http


SIGN_IN = """async (token) => {
  const send = async (method, path, body) => {
    const response = await fetch(`/api/v1${path}`, { method, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  await send("POST", "/admin-link", { token });
  const { options: { name, time_zone }, first_visit } = await send("GET", "/studio/options");
  if (first_visit) await send("PATCH", "/studio/options", { name, time_zone });
}"""


def make_admin(page, server):
    """Make a browser's player an admin, past the first visit's questions. Then `goto` a page."""
    page.goto("/healthz")
    page.evaluate(SIGN_IN, server.with_database(admin_path).partition("#")[2])
    return page
