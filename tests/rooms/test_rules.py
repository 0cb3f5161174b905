"""Who may be in a room, what they may see, and its clock."""

import json

from nonoroom.rooms.limits import RoomLimits
from nonoroom.sdk import CROSS
from tests.drawing import drawn
from tests.world import FLAG, HOUR, SECOND, TRAFFIC, eventually, refused


async def clock_of(world, client, room_id):
    wire = await world.wire(client, room_id)
    arrival = await wire.hello()
    await wire.socket.close()
    return arrival["clock"]


async def everyone_gone(world, room_id):
    room = world.services.hub.rooms[room_id]
    await eventually(lambda: not room.roster.viewers and room.dispatch.settled)


async def test_r1_the_title_and_picture_come_with_the_win_and_not_before(world):
    ana = await world.player()
    puzzle_id = await world.add(FLAG, title="Secret pennant")
    seat = await ana.create_room(puzzle_id)
    wire = await world.wire(ana, seat.room_id)
    await wire.hello()
    await seat.stroke([(0, 0)], 1)
    await wire.sync()
    paths = ["/puzzles", f"/puzzles/{puzzle_id}", f"/rooms/{seat.room_id}", "/me/games"]
    seen = json.dumps([wire.heard, [await ana.request("GET", path) for path in paths]])
    assert "pennant" not in seen
    assert "[1, 0, 1, 0]" not in seen

    await world.solve(seat)
    assert seat.result.picture.title == "Secret pennant"
    assert (await ana.puzzles())[0].picture.title == "Secret pennant"
    assert (await (await world.player()).puzzles())[0].picture is None


async def test_m6_a_move_after_the_win_changes_nothing(world):
    ana, ben = await world.room(TRAFFIC)
    await ben.stroke([(1, 2)], CROSS)
    await world.solve(ana)
    await ben.stroke([(0, 0)], 0)
    assert (drawn(ben.board), ben.solved) == (TRAFFIC, True)


async def test_r5_a_room_keeps_its_link_and_members_for_the_next_round(world):
    ana, ben = await world.room()
    await world.solve(ben)
    await ana.next_round(await world.add(TRAFFIC), mode="free")
    late = await (await world.player()).join(ana.room_id)
    await ben.stroke([(1, 2)], 2)
    await late.sync()
    assert (late.round, len(late.members), drawn(late.board)) == (2, 3, "... ..2 ...")


async def test_r6_an_unranked_clock_runs_only_while_someone_is_connected(world):
    (seat,) = await world.room(players=1)
    world.clock.advance(5 * SECOND)
    await seat.close()
    await everyone_gone(world, seat.room_id)
    world.clock.advance(HOUR)
    back = await seat.client.join(seat.room_id)
    world.clock.advance(2 * SECOND)
    await world.solve(back)
    world.clock.advance(SECOND)
    assert back.result.elapsed_ms == 7 * SECOND
    assert await clock_of(world, seat.client, seat.room_id) == {
        "elapsed_ms": 7 * SECOND,
        "running": False,
    }


async def test_r6_after_a_crash_the_clock_resumes_from_the_last_entry(world):
    (seat,) = await world.room(players=1)
    world.clock.advance(5 * SECOND)
    await seat.stroke([(0, 0)], 1)
    world.clock.advance(3 * SECOND)
    world.clock.set("2030-01-01T00:00+00:00")
    world.services.hub.rooms[seat.room_id].close()
    assert (await clock_of(world, seat.client, seat.room_id))["elapsed_ms"] == 5 * SECOND


async def test_r8_an_attempt_admits_only_its_owner_and_has_one_round(world):
    ana, ben = await world.player(), await world.player()
    attempt = await ana.start_daily("easy")
    async with refused("not_found"):
        await ben.join(attempt.room_id, forfeit=True)
    async with refused("not_found"):
        await ben.request("GET", f"/rooms/{attempt.room_id}")
    assert (await (await world.wire(ben, attempt.room_id)).next("error"))["code"] == "not_found"
    async with refused("forbidden"):
        await attempt.next_round()


async def test_r8_restarting_an_attempt_keeps_its_time_and_mistakes(world):
    attempt = await (await world.player()).start_daily("easy")
    await world.err(attempt, 2)
    world.clock.advance(9 * SECOND)
    await attempt.restart()
    assert not any(map(any, attempt.board))
    await world.solve(attempt)
    assert (attempt.result.elapsed_ms, attempt.result.mistakes) == (9 * SECOND, 2)


async def test_only_the_host_can_wipe_a_shared_board(world):
    _, ben = await world.room()
    async with refused("forbidden"):
        await ben.restart()


async def test_a_full_room_names_its_limit(world):
    await world.restart(room_limits=RoomLimits(max_players=2))
    ana, ben = await world.room()
    third = await world.player()
    async with refused("room_full"):
        await third.join(ana.room_id)
    await ben.client.join(ana.room_id)
    await ana.remove(ben.number)
    await third.join(ana.room_id)


async def test_a_hint_marks_nothing_and_is_recorded(world):
    ana, ben = await world.room()
    hint = await ben.hint()
    assert hint.technique
    assert hint.text
    solution = await world.solution(ana.room_id)
    assert all(solution[row][column] == max(value, 0) for row, column, value in hint.cells)
    assert not any(map(any, ben.board))
    await world.solve(ana)
    assert ana.result.hints == 1


async def test_a_hint_on_a_large_grid_comes_from_a_worker(world):
    (seat,) = await world.room(" ".join(["#" * 40] * 30), players=1)
    assert len((await seat.hint()).cells) in (30, 40)
