import pytest

from tests.puzzle.formats.samples import CLUES, COLOUR_CLUES, FILES, lines, read, refusal

COLOURED = lines(
    *("Free text, with a width", "rows", "#declarations"),
    *("  0:   ivory  the paper", "  1:*  gray20", "  r:%  #FF0000  red", "  u:u  blue"),
    *(": ------", "1 2r", "1r 1R", "2 1", ":sloupce", "1 1", "2r 1", "1r", "1r 1", ":", "Bye."),
)


def test_the_palette_has_a_background_a_default_and_x11_names():
    puzzle = read(COLOURED)
    assert (puzzle.clues, puzzle.palette) == (COLOUR_CLUES, ("#fffff0", "#333333", "#ff0000"))


def test_an_unknown_colour_name_still_is_a_colour_of_its_own():
    assert len(set(read(COLOURED.replace("#FF0000", "vermilion")).palette)) == 3


def test_comments_need_not_be_utf_8():
    assert read("růže\n".encode("iso-8859-2") + FILES["a.g"].encode()).clues == CLUES


def test_blank_lines_at_an_open_end_are_columns_and_the_user_is_told():
    assert read(FILES["a.g"].replace(": end\n", ""), warning="empty columns").clues == CLUES


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rows", "#T", "line 2: this is a triddler"),
        ("blue", "black/white", "line 7: this puzzle has triangles"),
        ("blue", "black\\white", "line 7: this puzzle has triangles"),
        ("1 2r", "1 2z", "line 9: the colour of '2z' is not declared"),
        ("  u:u  blue", "blue", "line 7: expected a colour"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, message):
    assert message in refusal(COLOURED.replace(old, new), "a.g")
