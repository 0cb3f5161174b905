"""A guess at a solution, from sweeps of belief propagation."""

from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.random import default_rng

from nonoroom.puzzle.grid import Grid
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.kernel.belief import Beliefs, sweep
from nonoroom.solver.kernel.board import Board, Integers, allowed_on, frozen
from nonoroom.solver.kernel.compiling import prepare
from nonoroom.solver.kernel.odds import Floats, empty_scales

DAMPINGS: Final = (0.2, 0.0, 0.1)
"""Taken in turn. Some puzzles swing for ever without damping; others settle wrongly with it."""

RAMP: Final = 2.5
"""Reinforcement rises from 0 to 1 as this power of time, so slowly at first: that is when random
grids settle, while large pictures need it near 1."""

NOISE: Final = 3
"""The first beliefs are drawn between 1 and 1 more than this."""


@dataclass(frozen=True, slots=True)
class Guess:
    cells: Integers
    confidence: Floats
    """[row, column] How firmly the cell's value was believed, summed over the sweeps."""

    @property
    def grid(self) -> Grid:
        return frozen(self.cells)


def guess_solution(board: Board, sweeps: int, attempt: int, deadline: Deadline) -> Guess:
    """The grid that came nearest to the clues. Each `attempt` starts from other beliefs."""
    bias = np.ascontiguousarray(allowed_on(board), np.float64)
    height, width, values = bias.shape
    across, down = 1 + NOISE * default_rng(attempt).random((2, *bias.shape))
    beliefs = Beliefs(across, down, bias, np.zeros_like(bias), np.zeros((height, width), np.int32))
    scales = empty_scales(values, max(height, width))
    damping = DAMPINGS[attempt % len(DAMPINGS)]

    with deadline.paused():
        prepare(sweep, board.runs, beliefs, scales, 0.0, 0.0)
    best, fewest = beliefs.grid, height + width
    for done in range(sweeps):
        deadline.check()
        broken = sweep(board.runs, beliefs, scales, damping, (done / sweeps) ** RAMP)
        if broken <= fewest:
            best, fewest = beliefs.grid.copy(), broken
        if not broken:
            break
    return Guess(best, np.take_along_axis(beliefs.held, best[..., None], 2)[..., 0])
