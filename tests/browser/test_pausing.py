from playwright.sync_api import expect

from tests.browser.board.table import landscape, open_room
from tests.browser.playing import Hand, arrived, expect_solved, press, start_daily
from tests.browser.profiles import stored
from tests.running import wait_for


def test_a_solo_game_pauses_with_no_connection_and_comes_back_as_it_was(own_server, phone, audit):
    table = open_room(phone(own_server), own_server, landscape(20, 20))
    table.tap("Zoom in")
    zoomed = table.measure()
    press(table.page, "Pause")
    expect(table.cells).to_be_hidden()
    expect(table.button("Resume")).to_be_focused()
    audit(table.page)
    own_server.kill()
    press(table.page, "Resume")
    assert table.measure() == zoomed


def test_a_paused_daily_hides_its_clues_and_its_result_and_place_say_so(own_server, desktop):
    page = desktop(own_server)
    room_id = start_daily(page)
    press(page, "Pause")
    expect(page.get_by_role("dialog")).to_contain_text("You can pause three times")
    press(page, "Pause")
    expect(page.get_by_text("You have 2 pauses left.")).to_be_visible()
    stopped = page.get_by_test_id("clock").inner_text()
    page.reload()
    arrived(page)
    expect(page.get_by_test_id("cells")).to_be_hidden()
    expect(page.get_by_test_id("clock")).to_have_text(stopped)
    press(page, "Resume")
    Hand(page).fill(own_server.solution(room_id))
    expect_solved(page)
    expect(page.locator(".outcome-figures")).to_contain_text("Pauses1")
    page.goto("/leaderboard")
    expect(page.locator(".places .mine")).to_contain_text("1 pause")


def test_a_paused_daily_is_among_the_games_shown_offline(server, desktop):
    page = desktop(server)
    start_daily(page)
    press(page, "Pause")
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Pause")
    wait_for(lambda: any(s["room"]["round"]["paused"] for s in stored(page, "rooms")), "its copy")
    page.route("**/api/v1/me/games*", lambda route: route.abort())
    page.goto("/games")
    game = page.get_by_role("link", name="Easy daily")
    expect(game).to_contain_text("Paused. Resuming needs a connection.")
    expect(game).not_to_contain_text("%")
