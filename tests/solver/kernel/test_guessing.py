import operator
import statistics
from random import Random

import numpy as np
import pytest

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.kernel.belief import Beliefs, sweep
from nonoroom.solver.kernel.board import board_of, runs_of
from nonoroom.solver.kernel.guessing import guess_solution
from nonoroom.solver.kernel.odds import empty_scales
from tests.solver.enumeration import ample_time, placements, propagated, random_grid


@pytest.mark.parametrize("seed", range(10))
def test_a_row_tells_the_odds_that_enumeration_gives(seed):
    clues = Clues.of(random_grid(Random(seed), 1, 7, colours=2))
    values = clues.colours + 1
    heard = 0.1 + np.random.default_rng(seed).random((1, 7, values))
    expected = np.zeros((7, values))
    for cells in placements(clues.rows[0], 7):
        weights = heard[0, range(7), cells]
        expected[range(7), cells] += weights.prod() / weights

    ones = np.ones_like(heard)
    beliefs = Beliefs(ones.copy(), heard, ones, ones.copy(), np.zeros((1, 7), np.int32))
    sweep(runs_of(Candidates.open(clues)), beliefs, empty_scales(values, 7), 0.0, 0.0)
    assert beliefs.across[0] == pytest.approx(expected / expected.sum(1, keepdims=True), abs=1e-9)


def broken_lines(seed, colours):
    """How many of a random 20×20 grid's 40 clues the guess fails."""
    clues = Clues.of(random_grid(Random(seed), 20, 20, colours, fill=0.42))
    guessed = Clues.of(guess_solution(board_of(propagated(clues)), 200, 1, ample_time()).grid)
    return sum(map(operator.ne, guessed.rows + guessed.columns, clues.rows + clues.columns))


def test_most_random_grids_are_guessed_outright():
    assert [broken_lines(seed, colours=1) for seed in range(10)].count(0) > 5


def test_the_guess_at_a_sparse_colour_grid_meets_nine_clues_in_ten():
    assert statistics.mean(broken_lines(seed, colours=3) for seed in range(10)) <= 4
