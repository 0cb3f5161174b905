import pytest

from nonoroom.puzzle.formats.reading import read_puzzles
from tests.browser.playing import Hand, arrived, expect_mistakes, expect_solved, press


@pytest.mark.parametrize("name", ["survey/webpbn-00529.non", "xml/air_wettener.xml"])
def test_a_file_from_elsewhere_is_played_to_the_end(server, desktop, public_puzzles, name):
    [puzzle] = read_puzzles((public_puzzles / name).read_bytes(), name)
    page = desktop(server, viewport={"width": 1440, "height": 1100})
    page.goto(f"/p/{server.add(puzzle)}")
    press(page, "Play")
    solution = server.solution(arrived(page))
    Hand(page).fill(solution)
    expect_solved(page, puzzle.title)
    expect_mistakes(page, 0)
