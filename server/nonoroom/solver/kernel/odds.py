"""The line solver with weights in place of yes and no: how likely each value is in each cell.

A placement weighs the product of its cells' weights. Pack the runs to the left, and a placement
is an *offset* for each run, from 0 to the line's slack, that never decreases from one run to the
next. One pass from each end sums over all of them.
"""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nonoroom.solver.kernel.board import Runs
from nonoroom.solver.kernel.compiling import inline_step

Floats: TypeAlias = NDArray[np.float64]

_UNDERFLOW: Final = 1e-280


class Scales(NamedTuple):
    """The input, the answer and the working space of `weigh_line`."""

    weights: Floats
    """[value, cell]"""
    odds: Floats
    """[value, cell] The share of all weight that is in placements with this value here."""
    before: Floats
    """[run, offset] The weight of all that can come before the run at this offset."""
    own: Floats
    """[run, offset] The weight of the run's cells, and of the gap that it must leave."""
    carried: Floats
    """[offset] What one run hands to the next."""


def empty_scales(values: int, side: int) -> Scales:
    size = side + 1
    return Scales(
        *(np.zeros(shape) for shape in [(values, size)] * 2 + [(size, size)] * 2 + [size])
    )


@inline_step
def _gap_after(runs: Runs, line: int, run: int) -> int:
    last = run + 1 == runs.counts[line]
    return 0 if last or runs.colours[line, run] != runs.colours[line, run + 1] else 1


@inline_step
def weigh_line(runs: Runs, line: int, length: int, scales: Scales) -> bool:
    """Turn `scales.weights` into `scales.odds`. False if no placement has any weight."""
    weights, odds, before, own, carried = scales
    count = runs.counts[line]
    offsets = length + 1
    for run in range(count):
        offsets -= runs.sizes[line, run] + _gap_after(runs, line, run)

    for offset in range(offsets):
        carried[offset] = offset == 0
    packed = 0
    for run in range(count):
        size, gap = runs.sizes[line, run], _gap_after(runs, line, run)
        background, cells = weights[0, packed:], weights[runs.colours[line, run], packed:]
        beyond = background[size:]
        total = 0.0
        for offset in range(offsets):
            total += carried[offset]
            weight = beyond[offset] if gap else 1.0
            for cell in range(size):
                weight *= cells[offset + cell]
            before[run, offset], own[run, offset], carried[offset] = total, weight, total * weight
            total *= background[offset]
        packed += size + gap
    total = carried[0]
    for offset in range(1, offsets):
        total = total * weights[0, packed + offset - 1] + carried[offset]
    if total < _UNDERFLOW:
        return False

    # Each run adds its share where it starts and takes it off where it ends; a running sum then
    # gives the share of each cell.
    for value in range(len(odds)):
        for cell in range(length + 1):
            odds[value, cell] = 0.0
    for offset in range(offsets):
        carried[offset] = 0.0
    carried[offsets - 1] = 1 / total
    for run in range(count - 1, -1, -1):
        size, gap = runs.sizes[line, run], _gap_after(runs, line, run)
        background = weights[0, packed:]
        packed -= size + gap
        starts = odds[runs.colours[line, run], packed:]
        ends = starts[size:]
        after = 0.0
        for offset in range(offsets - 1, -1, -1):
            after = after * background[offset] + carried[offset]
            carried[offset] = after * own[run, offset]
            share = carried[offset] * before[run, offset]
            starts[offset] += share
            ends[offset] -= share
    for cell in range(length):
        odds[0, cell] = 1.0
    for colour in range(1, len(odds)):
        share = 0.0
        for cell in range(length):
            share += odds[colour, cell]
            odds[colour, cell] = share
            odds[0, cell] -= share
    return True
