"""What an admin does in the studio, over HTTP."""

import asyncio

from tests.drawing import COLOURS, grid

TODAY, TOMORROW, FRIDAY = "2031-03-05", "2031-03-06", "2031-03-07"
BOAT = "..#.. .##.. ..#.. ##### .###."
HOUSE = "..#.. .###. ##### .#.#. .###."
TWO_WAYS = "###... ###... ###... ...... ....#. .....#"


def drawing(picture=BOAT, title="Boat", **fields):
    rows = grid(picture)
    return {
        "grid": rows,
        "palette": COLOURS[: max(1, *map(max, rows)) + 1],
        "title": title,
    } | fields


def answer(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def reason(response, code):
    assert response.json().get("code") == code, response.text
    return response.json()["reason"]


async def until(fetch, condition):
    async with asyncio.timeout(180):
        while not condition(found := await fetch()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return found


class Desk:
    def __init__(self, http):
        self.http, self.player = http, http.player

    def ask(self, method, path, body=None, **options):
        return self.http.request(method, f"/api/v1/studio{path}", json=body, **options)

    async def do(self, method, path, body=None, **options):
        return answer(await self.ask(method, path, body, **options))

    async def batch(self, theme="Harbour"):
        return (await self.do("POST", "/batches", {"theme": theme, "forfeit": True}))["id"]

    async def draft(self, picture=BOAT, title="Boat"):
        body = {"drawing": drawing(picture, title)}
        return await self.do("POST", f"/batches/{await self.batch()}/drafts", body)

    async def assign(self, draft, day=TOMORROW, tier="easy"):
        await self.do("PUT", f"/calendar/{day}/{tier}", {"draft_id": draft["id"]})

    async def finalise(self, draft, day=TOMORROW, tier="easy"):
        """Gives the response."""
        await self.assign(draft, day, tier)
        return await self.ask("POST", f"/calendar/{day}/{tier}/finalise")

    async def slot(self, day=TOMORROW, tier="easy"):
        week = await self.do("GET", f"/calendar/{day}")
        (slots,) = (each["slots"] for each in week["days"] if each["date"] == day)
        return next(slot for slot in slots if slot["tier"] == tier)

    async def uncover(self, day=TOMORROW, tier="easy"):
        await self.do("POST", f"/calendar/{day}/{tier}/uncover", {"forfeit": True})
        return (await self.slot(day, tier))["drawing"]

    async def upload(self, batch_id, name, data, **recipe):
        query = {"name": name, **recipe}
        return await self.do("POST", f"/batches/{batch_id}/uploads", params=query, content=data)

    async def settled(self, batch_id):
        """The batch, once no upload is waiting or working."""
        return await until(
            lambda: self.do("GET", f"/batches/{batch_id}"),
            lambda batch: all(upload["state"] == "failed" for upload in batch["uploads"]),
        )

    async def can_rank(self):
        day = answer(await self.http.get("/api/v1/daily"))
        return [puzzle["tier"] for puzzle in day["puzzles"] if puzzle["can_rank"]]
