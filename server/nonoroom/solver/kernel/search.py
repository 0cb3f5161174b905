"""Backtracking with probing at every step, run in slices so that Python can watch the clock."""

from typing import Final, NamedTuple

import numpy as np

from nonoroom.solver.kernel.bits import as_bits, lowest
from nonoroom.solver.kernel.board import LINES_SOLVED, TRAIL_LENGTH, Board, Counters
from nonoroom.solver.kernel.compiling import inline_step, kernel
from nonoroom.solver.kernel.probing import Probes, probe_all
from nonoroom.solver.kernel.propagation import allows, propagate, suppose, undecided_in, undo

# Why `advance` stopped.
PAUSED: Final = 0
SOLVED: Final = 1
EXHAUSTED: Final = 2

# The entries of `Path.state`.
DEPTH: Final = 0
DEAD_END: Final = 1
ADVICE_LEFT: Final = 2
RESTART: Final = 3
UNPROPAGATED: Final = 4


class Path(NamedTuple):
    """Where a search stands."""

    guesses: Counters
    """[depth, (trail length before it, row, column, value)]"""
    advice: Counters
    """[entry, (row, column, value)] Guesses to make first, without probing, from the last back."""
    state: Counters
    """Setting RESTART takes back every guess; setting UNPROPAGATED solves every line first."""


def empty_path(board: Board) -> Path:
    cells = board.runs.height * board.runs.width
    return Path(
        np.empty((cells, 4), np.int64), np.empty((cells, 3), np.int64), np.zeros(5, np.int64)
    )


@kernel
def advance(board: Board, probes: Probes, path: Path, limit: int) -> int:
    """Search on until the board holds a solution, none is left, or `limit` lines are solved.

    Each step either takes back the last guess and rules its value out, or makes a new guess.
    """
    guesses, advice, state = path
    if state[RESTART] and state[DEPTH]:
        undo(board, guesses[0, 0])
        state[DEPTH] = state[DEAD_END] = 0
    if state[UNPROPAGATED]:
        one = as_bits(1, board.masks)
        rows, columns = (one << board.runs.height) - 1, (one << board.runs.width) - 1
        state[DEAD_END] = not propagate(board, rows, columns)
    state[RESTART] = state[UNPROPAGATED] = 0

    while board.counters[LINES_SOLVED] < limit:
        backing_up = state[DEAD_END] != 0
        if backing_up:
            if not state[DEPTH]:
                return EXHAUSTED
            state[DEPTH] -= 1
            guess = guesses[state[DEPTH]]
            undo(board, guess[0])
            row, column, value = guess[1], guess[2], guess[3]
        elif state[ADVICE_LEFT]:
            state[ADVICE_LEFT] -= 1
            guess = advice[state[ADVICE_LEFT]]
            row, column, value = guess[0], guess[1], guess[2]
            undecided = (undecided_in(board, row) >> column) & as_bits(1, board.masks)
            if not undecided or not allows(board, row, column, value):
                continue
        else:
            state[DEAD_END] = not probe_all(board, probes, limit)
            if state[DEAD_END] or board.counters[LINES_SOLVED] >= limit:
                continue
            row, column = _cheapest_cell(board, probes)
            if row < 0:
                state[DEAD_END] = True
                return SOLVED
            value = probes.choice[row, column]

        if not backing_up:
            guess = guesses[state[DEPTH]]
            guess[0] = board.counters[TRAIL_LENGTH]
            guess[1], guess[2], guess[3] = row, column, value
            state[DEPTH] += 1
        state[DEAD_END] = not suppose(board, row, column, value, not backing_up)
    return EXHAUSTED if state[DEAD_END] and not state[DEPTH] else PAUSED


@inline_step
def _cheapest_cell(board: Board, probes: Probes) -> tuple[int, int]:
    """The best cell to guess, or (-1, -1) if all are decided."""
    best, least = (-1, -1), np.inf
    for row in range(board.runs.height):
        cells = undecided_in(board, row)
        while cells:
            column = lowest(cells)
            cells &= cells - 1
            if probes.cost[row, column] < least:
                best, least = (row, column), probes.cost[row, column]
    return best
