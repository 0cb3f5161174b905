from urllib.parse import quote

import pytest

from nonoroom.puzzle.clues import Run
from nonoroom.puzzle.formats.reading import read_puzzles
from tests.puzzle.formats.samples import CLUES, GAME_ID, LINK, lines, read, refusal


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/puzzles/js/pattern.html#{GAME_ID}",
        f"https://example.org/puzzles/js/pattern.html#{quote(GAME_ID)}",
        LINK.replace("https://puzz.link/p", "http://pzv.jp/p.html"),
        LINK.removeprefix("https://"),
        LINK.replace("nonogram", "nonogram_edit") + "/",
    ],
)
def test_ids_and_links_are_read_as_they_are_shared(text):
    assert read(text).clues == CLUES


def test_a_file_can_list_several():
    puzzles = read_puzzles(lines(GAME_ID, "", LINK).encode(), "list.txt")
    assert [puzzle.clues for puzzle in puzzles] == [CLUES, CLUES]


def test_a_link_writes_numbers_from_16_after_a_hyphen():
    assert read(f"https://puzz.link/p?nonogram/17/1/{'1' * 17}-11n").clues.rows == ((Run(17),),)


def test_the_cells_after_the_comma_are_kept_and_the_user_is_told():
    # Skip 8 and fill; skip 25; skip 1 and leave empty; skip the last 6.
    puzzle = read(f"{GAME_ID},Izbg", warning="gives 2 of its cells in advance")
    assert (puzzle.clues, puzzle.prefilled) == (CLUES, (((1, 1), 1), ((5, 0), 0)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("15x15#123456", "random seed, which holds no clues"),
        (GAME_ID + "/", "needs 13 clues between slashes, found 14"),
        (GAME_ID.replace("2.2", "2..2"), "expected a whole number"),
        (GAME_ID + ",A", "stop before the last cell"),
        (GAME_ID + ",zz", "go past the last cell"),
        (GAME_ID + ",1", "expected letters"),
        (LINK.replace("22", "2."), "hidden clue numbers"),
        (LINK[:-3], "cut short"),
        (LINK + "1", "more clues than"),
        (LINK.replace("22", "2-"), "cannot hold '-'"),
        (LINK.replace("nonogram", "nurikabe"), "expected a link like"),
        ("https://example.org/cat.non", "are not fetched"),
    ],
)
def test_a_fault_is_refused_with_its_cause(text, message):
    assert message in refusal(text)
