from tests.daily.playing import finish, gather, puzzle_id, wait_until, withdraw
from tests.world import DAY, FLAG, SECOND, TRAFFIC


async def test_best_and_typical_scores_leave_out_hinted_and_unranked_solves(world):
    ana = await world.player()
    for how in ({"seconds": 40}, {"seconds": 20, "mistakes": 1}, {"seconds": 200}, {"hints": 1}):
        await finish(world, ana, **how)
        world.clock.advance(DAY)
    await gather(ana)
    await finish(world, ana)
    easy, medium, _ = (await ana.request("GET", "/me/record"))["tiers"]
    assert easy == {"tier": "easy", "ranked": 4, "best": 40, "typical": 50}
    assert medium == {"tier": "medium", "ranked": 0, "best": None, "typical": None}


async def test_the_archive_shows_each_published_day_and_how_far_i_got(world):
    ana = await world.player()
    await finish(world, ana)
    await ana.start_daily("hard")
    await wait_until(world, "2031-03-07T09:00+00:00")
    await finish(world, ana, "medium", date="2031-03-06")
    await withdraw(world, await puzzle_id(ana, "hard"))

    month = await ana.request("GET", "/archive/2031-03-31")
    assert (month["month"], month["first"], month["today"]) == (
        "2031-03",
        "2031-03-05",
        "2031-03-07",
    )
    assert [
        (d["date"], d["in_time"], [p["state"] for p in d["dailies"]]) for d in month["days"]
    ] == [
        ("2031-03-05", True, ["solved", "new", "started"]),
        ("2031-03-06", False, ["new", "solved", "new"]),
        ("2031-03-07", False, ["new", "new"]),
    ]
    assert await ana.leaderboard("medium", "2031-03-06") == []
    assert (await ana.request("GET", "/archive/2031-04-01"))["days"] == []


async def test_the_gallery_has_each_finished_picture_once_and_no_other(world):
    ana = await world.player()
    flag, lights = await world.add(FLAG, "Flag"), await world.add(TRAFFIC, "Lights")
    for solved in (flag, lights, flag):
        seat = await ana.create_room(solved)
        world.clock.advance(SECOND)
        await world.solve(seat)
    await ana.start_daily("easy")

    async def gallery(client, query=""):
        page = await client.request("GET", f"/me/gallery{query}")
        return [entry["picture"]["title"] for entry in page["pictures"]], page["total"]

    assert await gallery(ana) == (["Flag", "Lights"], 2)
    assert await gallery(ana, "?after=1&limit=1") == (["Lights"], 2)
    assert await gallery(await world.player()) == ([], 0)
    await withdraw(world, flag)
    assert await gallery(ana) == (["Lights"], 1)


async def test_a_visitor_has_an_empty_record(world):
    await finish(world, await world.player())
    browser = await world.browser()
    record = (await browser.get("/api/v1/me/record")).json()
    assert record["streak"] == {"current": 0, "longest": 0, "today": False}
    assert [tier["ranked"] for tier in record["tiers"]] == [0, 0, 0]
    (day,) = (await browser.get("/api/v1/archive/today")).json()["days"]
    assert {daily["state"] for daily in day["dailies"]} == {"new"}
