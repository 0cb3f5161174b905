from random import Random

import pytest

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.swaps import swap_corners
from tests.drawing import drawn, grid
from tests.solver.enumeration import ample_time, random_grid


@pytest.mark.parametrize(
    ("before", "after"),
    [("#. .#", ".# #."), ("#.. ... ..#", "..# ... #.."), ("22. .22", ".22 22.")],
)
def test_runs_slide_past_each_other(before, after):
    assert drawn(swap_corners(grid(before), ample_time())) == after


def test_runs_of_different_colours_do_not():
    assert swap_corners(grid("#. .2"), ample_time()) is None


def test_a_swap_always_keeps_the_clues():
    random = Random(1)
    pictures = [random_grid(random, 7, 7, random.randint(1, 2), 0.4) for _ in range(300)]
    pairs = [(picture, swap_corners(picture, ample_time())) for picture in pictures]
    swapped = [(before, after) for before, after in pairs if after]
    assert len(swapped) > 30
    for before, after in swapped:
        assert before != after
        assert Clues.of(before) == Clues.of(after)
