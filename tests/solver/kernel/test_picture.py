from random import Random

import numpy as np
import pytest

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.kernel.picture import PictureChecker
from nonoroom.solver.propagation import solve_by_lines
from tests.solver.enumeration import random_grid


@pytest.mark.parametrize(
    ("height", "width", "colours"),
    [
        (1, 1, 1),
        (15, 15, 1),
        (12, 63, 3),
        (64, 9, 1),
        (8, 127, 2),
        (128, 6, 1),
        (5, 255, 2),
        (256, 3, 1),
    ],
)
def test_the_kernel_leaves_the_same_cells_as_the_plain_solver(height, width, colours):
    checker = PictureChecker(height, width, colours)
    random = Random(1)
    for fill in (0, 0.02, 0.1, 0.3, 0.5, 0.6, 0.7, 0.9, 0.98, 1):
        picture = random_grid(random, height, width, colours, fill)
        cells = np.argwhere(checker.undecided(np.array(picture))).tolist()
        assert tuple(map(tuple, cells)) == solve_by_lines(Clues.of(picture)).undecided


@pytest.mark.parametrize("width", [2, 300])
def test_a_picture_that_does_not_fit_the_checker_is_refused(width):
    checker = PictureChecker(2, width)
    with pytest.raises(ValueError, match="shape"):
        checker.undecided(np.zeros((3, width)))
    for value in (-1, 2):
        with pytest.raises(ValueError, match="from 0 to 1"):
            checker.undecided(np.full((2, width), value))
