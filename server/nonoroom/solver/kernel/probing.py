"""Probing: suppose each value of a cell in turn, propagate, and keep what follows either way."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nonoroom.solver.kernel.bits import BitsArray, as_bits, bits_array, lowest
from nonoroom.solver.kernel.board import LINES_SOLVED, TRAIL_LENGTH, Board, Counters, Integers
from nonoroom.solver.kernel.compiling import inline_step
from nonoroom.solver.kernel.propagation import (
    allows,
    propagate,
    rule_out,
    suppose,
    undecided_in,
    undo,
)

ROWS: Final = 0
COLUMNS: Final = 1


class Probes(NamedTuple):
    """What the last probe of each cell found. It stands until a line that it solved changes."""

    current: BitsArray
    """[row] The cells whose probe still stands."""
    touched: BitsArray
    """[row, column, ROWS or COLUMNS] The lines that the probe solved."""
    seen: BitsArray
    """[row, value] The masks when `current` was last brought up to date."""
    cost: NDArray[np.float64]
    """[row, column] Low where every value decides much, which makes a good cell to guess."""
    choice: Counters
    """[row, column] The value to guess first."""
    shared: Integers
    """[entry, (row, column, value)] What every value of the cell in hand has ruled out so far."""
    cut_short: NDArray[np.bool_]
    """[0] Whether the last pass over the cells stopped at its limit."""


def empty_probes(board: Board) -> Probes:
    height, width = shape = board.runs.height, board.runs.width
    side = max(shape)
    return Probes(
        current=bits_array((height,), side),
        touched=bits_array((height, width, 2), side),
        seen=bits_array((height, board.masks.shape[1]), side),
        cost=np.zeros(shape),
        choice=np.zeros(shape, np.int64),
        shared=np.empty_like(board.trail),
        cut_short=np.zeros(1, np.bool_),
    )


@inline_step
def probe_all(board: Board, probes: Probes, limit: int) -> bool:
    """Probe until nothing more follows, or `limit` lines are solved. False on a contradiction."""
    one = as_bits(1, board.masks)
    learnt = True
    while learnt:
        length = board.counters[TRAIL_LENGTH]
        # A pass that was cut short is finished first, or the top rows would take all the time.
        resumed, probes.cut_short[0] = probes.cut_short[0], False
        if not resumed:
            _expire(board, probes)
        for row in range(board.runs.height):
            while undecided_in(board, row) & ~probes.current[row]:
                column = lowest(undecided_in(board, row) & ~probes.current[row])
                if not _probe(board, probes, row, column):
                    return False
                probes.current[row] |= one << column
                if board.counters[LINES_SOLVED] >= limit:
                    probes.cut_short[0] = True
                    return True
        learnt = resumed or board.counters[TRAIL_LENGTH] > length
    return True


@inline_step
def _expire(board: Board, probes: Probes) -> None:
    """Drop the probes that solved a line which has changed since."""
    one = as_bits(1, board.masks)
    rows = columns = as_bits(0, board.masks)
    for row in range(board.runs.height):
        for value in range(board.masks.shape[1]):
            changed = board.masks[row, value] ^ probes.seen[row, value]
            if changed:
                probes.seen[row, value] = board.masks[row, value]
                rows |= one << row
                columns |= changed
    for row in range(board.runs.height):
        cells = probes.current[row]
        while cells:
            column = lowest(cells)
            cells &= cells - 1
            touched = probes.touched[row, column]
            if (touched[ROWS] & rows) | (touched[COLUMNS] & columns):
                probes.current[row] ^= one << column


@inline_step
def _probe(board: Board, probes: Probes, row: int, column: int) -> bool:
    """Try each value of a cell, and rule out what all of them do. False if none is possible."""
    one, trail, shared = as_bits(1, board.masks), board.trail, probes.shared
    start = board.counters[TRAIL_LENGTH]
    rows, columns = one << row, one << column
    possible, count, cost, least = 0, 0, 0.0, len(trail)
    for value in range(board.masks.shape[1]):
        if not allows(board, row, column, value):
            continue
        if suppose(board, row, column, value, True):
            end = board.counters[TRAIL_LENGTH]
            for entry in range(start, end):
                rows |= one << trail[entry, 0]
                columns |= one << trail[entry, 1]
            if possible:
                count = _keep_ruled_out(board, shared, 0, count, shared)
            else:
                count = _keep_ruled_out(board, trail, start, end, shared)
            possible += 1
            cost += 1 / (end - start)
            if end - start < least:
                least, probes.choice[row, column] = end - start, value
        undo(board, start)
    probes.touched[row, column, ROWS], probes.touched[row, column, COLUMNS] = rows, columns
    probes.cost[row, column] = cost
    if not possible:
        return False

    # A value that failed is among these, since supposing any other one rules it out.
    rows = columns = as_bits(0, board.masks)
    for entry in range(count):
        rule_out(board, shared[entry, 0], shared[entry, 1], shared[entry, 2])
        rows |= one << shared[entry, 0]
        columns |= one << shared[entry, 1]
    return not count or propagate(board, rows, columns)


@inline_step
def _keep_ruled_out(board: Board, source: Integers, start: int, end: int, target: Integers) -> int:
    """Copy those of `source[start:end]` that the board does not allow, and count them."""
    count = 0
    for entry in range(start, end):
        row, column, value = source[entry, 0], source[entry, 1], source[entry, 2]
        if not allows(board, row, column, value):
            target[count, 0], target[count, 1], target[count, 2] = row, column, value
            count += 1
    return count
