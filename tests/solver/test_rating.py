import random

import pytest
from hypothesis import given

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.model import Tier
from nonoroom.solver.passes import passes
from nonoroom.solver.propagation import solve_by_lines
from nonoroom.solver.rating import rate, tier_of
from nonoroom.solver.sheet import Sheet
from tests.drawing import grid
from tests.solver.enumeration import random_grid, small_clues, solutions_of

DULL = {
    "solid": lambda row, column: True,
    "stripes": lambda row, column: row % 2,
    "disc": lambda row, column: (row - 49.5) ** 2 + (column - 49.5) ** 2 < 50**2,
    "ring": lambda row, column: 30**2 < (row - 49.5) ** 2 + (column - 49.5) ** 2 < 50**2,
    "staircase": lambda row, column: column <= row,
    "diamond": lambda row, column: abs(row - 49.5) + abs(column - 49.5) < 51,
    "thick diagonal": lambda row, column: abs(row - column) < 30 or row == 0,
    "lattice": lambda row, column: row % 9 == 0 or column % 9 == 0,
}


@pytest.mark.parametrize("shape", DULL)
def test_a_large_dull_puzzle_is_not_hard(shape):
    clues = Clues.of([[int(DULL[shape](r, c)) for c in range(100)] for r in range(100)])
    assert solve_by_lines(clues).solved
    assert rate(clues).tier is not Tier.HARD


def test_a_small_knotty_puzzle_rates_above_a_large_plain_one():
    chance = random.Random(1)
    noise = (Clues.of(random_grid(chance, 15, 15)) for _ in range(200))
    knotty = next(clues for clues in noise if solve_by_lines(clues).solved)
    assert rate(knotty).tier is Tier.HARD
    assert rate(Clues.of([[1] * 50] * 50)).tier is Tier.EASY


def test_a_puzzle_that_needs_a_what_if_rates_above_all_that_do_not():
    assert rate(Clues.of(grid("...## ##... #.#.. .#..#"))).score >= 90


@given(small_clues())
def test_any_clues_get_a_score_and_it_is_below_90_only_if_lines_decide_every_cell(clues):
    difficulty = rate(clues)
    assert 0 <= difficulty.score <= 100
    assert difficulty.tier is tier_of(difficulty.score)
    if solutions_of(clues):
        assert (difficulty.score < 90) == solve_by_lines(clues).solved


@pytest.mark.parametrize("colours", [1, 3])
def test_the_passes_decide_exactly_what_the_line_solver_does(colours):
    chance = random.Random(colours)
    for _ in range(20):
        clues = Clues.of(random_grid(chance, 12, 10, colours))
        sheet, expected = Sheet.open(clues), solve_by_lines(clues)
        assert all(0 < each.offering <= each.unfinished for each in passes(sheet))
        assert (sheet.grid(), tuple(sheet.undecided())) == (expected.grid, expected.undecided)


def test_tiers_begin_at_25_and_50():
    tiers = [tier_of(score) for score in (0, 24.9, 25, 49.9, 50, 100)]
    assert tiers == ["easy", "easy", "medium", "medium", "hard", "hard"]
