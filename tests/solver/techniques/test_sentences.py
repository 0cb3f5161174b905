"""One worked line for each technique, with the sentence that a player reads."""

import pytest

from nonoroom.puzzle.clues import Clues, clue_of
from nonoroom.solver.sheet import Sheet
from nonoroom.solver.teacher import Teacher
from nonoroom.solver.techniques.ladder import LADDER, easiest_step
from tests.drawing import drawn, line

WORKED = {
    "empty line": (".....", "..x..", "xxxxx", "The clue of row 1 is 0"),
    "finished line": (".##.#", ".##.#", "x##x#", "Row 1 already has its 2 and 1"),
    "exact fit": ("##.##", ".....", "##x##", "the 2 and 2 with the gap between need 5 cells"),
    "capping": ("..##....#.", "..##......", ".x##x.....", "can only belong to the 2"),
    "anchoring": ("####......", ".#........", ".###......", "cannot pass the left edge"),
    "overlap": (".#######..", "..........", "...####...", "of the 10, leaving 3 to spare"),
    "joining": ("....#####....", ".....#.#.....", ".....###.....", "so they join up"),
    "small gap": ("......###.", "..x.......", "xxx.......", "has only 2 cells"),
    "splitting": ("...##.##....", "....#.#.....", "....#x#.....", "into a run of 3"),
    "unreachable cells": ("...###....", "....#.....", "xx..#.....", "cannot start before column 3"),
    "tight overlap": ("###...#..", "....x...x", ".##.x...x", "hem the 3 in"),
    "every placement agrees": ("..#.##.", "..#....", ".x#....", "all agree about column 2"),
}


def hint_for(answer, marks):
    clues = Clues((clue_of(line(answer)),), ((),) * len(answer))
    sheet = Sheet.of(clues, [line(marks)])
    technique, step = easiest_step(sheet.view(0))
    return Teacher(sheet, {}).hint(technique.name, 0, step)


@pytest.mark.parametrize("name", [technique.name for technique in LADDER])
def test_a_worked_line_gets_its_technique_and_real_numbers(name):
    answer, before, after, phrase = WORKED[name]
    hint = hint_for(answer, before)
    cells = list(line(before))
    for _, column, value in hint.cells:
        cells[column] = value
    assert (hint.technique, drawn([cells])) == (name, after)
    assert phrase in hint.text


def test_overlap_draws_both_extreme_placements():
    hint = hint_for("####.#..", "........")
    assert hint.text == (
        "In row 1, the 4 and 1 with the gap between need 6 cells of the 8, leaving 2 to spare. "
        "Slide them all the way to the left, then to the right: the 4 covers 2 cells both times. "
        "Fill the cells in columns 3 and 4."
    )
    assert [(label, drawn([cells])) for label, cells in hint.placements] == [
        ("Slid to the left", "####x#xx"),
        ("Slid to the right", "xx####x#"),
    ]


def test_an_exact_fit_draws_its_only_placement():
    (placement,) = hint_for("#.###", ".....").placements
    assert (placement.label, drawn([placement.cells])) == ("The only way", "#x###")
