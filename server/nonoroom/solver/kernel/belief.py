"""Belief propagation with reinforcement, one sweep at a time.

Each row weighs its placements by what the columns say of its cells, and tells them the odds that
result. Then the columns do the same. Left at that, beliefs stay vague wherever several solutions
are near. Reinforcement feeds each cell's own belief back to it as a bias, more strongly with each
sweep, until the grid freezes: often on a solution, otherwise close to one.
"""

from typing import Final, NamedTuple

import numpy as np

from nonoroom.solver.kernel.board import Integers, Runs
from nonoroom.solver.kernel.compiling import inline_step, kernel
from nonoroom.solver.kernel.odds import Floats, Scales, weigh_line

# A belief must never reach zero, or its value would be lost for good. Only the board rules out.
_LEAST_WEIGHT: Final = 1e-9
_LEAST_ODDS: Final = 1e-15
_LEAST_BELIEF: Final = 1e-30


class Beliefs(NamedTuple):
    across: Floats
    """[row, column, value] What the cell's row says."""
    down: Floats
    """[row, column, value] What the cell's column says."""
    bias: Floats
    """[row, column, value] The reinforcement. It is 0 for a value that the board rules out."""
    held: Floats
    """[row, column, value] The belief in the value, summed over the sweeps."""
    grid: Integers
    """[row, column] The likeliest value."""


@kernel
def sweep(runs: Runs, beliefs: Beliefs, scales: Scales, damping: float, strength: float) -> int:
    """Update every line and then every bias, and count the lines that the grid breaks.

    `damping` is the share of what a line said before that it says again. `strength`, from 0 to
    1, is the power to which a belief is raised to become the next bias.
    """
    lines = runs.height + runs.width
    for line in range(lines):
        _update_line(runs, line, beliefs, scales, damping)
    for row in range(runs.height):
        for column in range(runs.width):
            _reinforce(beliefs, row, column, strength)
    broken = 0
    for line in range(lines):
        broken += not _matches(runs, line, beliefs.grid)
    return broken


@inline_step
def _cell_of(runs: Runs, line: int, index: int) -> tuple[int, int]:
    return (line, index) if line < runs.height else (index, line - runs.height)


@inline_step
def _update_line(runs: Runs, line: int, beliefs: Beliefs, scales: Scales, damping: float) -> None:
    weights, odds = scales.weights, scales.odds
    if line < runs.height:
        length, heard, said = runs.width, beliefs.down, beliefs.across
    else:
        length, heard, said = runs.height, beliefs.across, beliefs.down

    for cell in range(length):
        row, column = _cell_of(runs, line, cell)
        most = 0.0
        for value in range(len(weights)):
            weights[value, cell] = heard[row, column, value] * beliefs.bias[row, column, value]
            most = max(most, weights[value, cell])
        for value in range(len(weights)):
            if weights[value, cell]:
                weights[value, cell] = max(weights[value, cell] / most, _LEAST_WEIGHT)
    if not weigh_line(runs, line, length, scales):
        return

    # Dividing by the weight takes out what the line was told, so that it does not echo back.
    for cell in range(length):
        row, column = _cell_of(runs, line, cell)
        total = 0.0
        for value in range(len(weights)):
            weight = weights[value, cell]
            odds[value, cell] = max(odds[value, cell], _LEAST_ODDS) / weight if weight else 0.0
            total += odds[value, cell]
        share = (1 - damping) / total
        for value in range(len(weights)):
            said[row, column, value] = (
                damping * said[row, column, value] + share * odds[value, cell]
            )


@inline_step
def _reinforce(beliefs: Beliefs, row: int, column: int, strength: float) -> None:
    bias = beliefs.bias[row, column]
    most = total = 0.0
    for value in range(len(bias)):
        bias[value] *= beliefs.across[row, column, value] * beliefs.down[row, column, value]
        total += bias[value]
        if bias[value] > most:
            most, beliefs.grid[row, column] = bias[value], value
    for value in range(len(bias)):
        beliefs.held[row, column, value] += bias[value] / total
        if bias[value] == most:
            bias[value] = 1.0
        elif bias[value]:
            # Single precision is ample, and its power function is much the faster.
            belief = np.float32(max(bias[value] / most, _LEAST_BELIEF))
            bias[value] = belief ** np.float32(strength)


@inline_step
def _matches(runs: Runs, line: int, grid: Integers) -> bool:
    length = runs.width if line < runs.height else runs.height
    run = size = 0
    for cell in range(length):
        value = grid[_cell_of(runs, line, cell)]
        if not value:
            continue
        size += 1
        if cell + 1 == length or grid[_cell_of(runs, line, cell + 1)] != value:
            if runs.sizes[line, run] != size or runs.colours[line, run] != value:
                return False
            run, size = run + 1, 0
    return bool(run == runs.counts[line])
