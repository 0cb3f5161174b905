"""Line logic on a `Board`, with a trail so that it can be undone."""

from nonoroom.solver.kernel.bits import Bits, as_bits, lowest
from nonoroom.solver.kernel.board import LINES_SOLVED, TRAIL_LENGTH, Board
from nonoroom.solver.kernel.compiling import inline_step, step
from nonoroom.solver.kernel.line import solve_line


@step
def propagate(board: Board, rows: Bits, columns: Bits) -> bool:
    """Solve these rows and columns, and all that they change. False on a contradiction.

    Rows and columns take turns: a sweep over one kind collects the lines of the other kind that
    it changes, and those are the next sweep.
    """
    masks, trail, height, width = board.masks, board.trail, board.runs.height, board.runs.width
    one = as_bits(1, masks)
    entry = board.counters[TRAIL_LENGTH]
    across, sweep, next_sweep = True, rows, columns
    while sweep | next_sweep:
        first, first_crossing, length = (0, height, width) if across else (height, 0, height)
        while sweep:
            index = lowest(sweep)
            sweep &= sweep - 1
            board.counters[LINES_SOLVED] += 1
            if not solve_line(board, first + index, length):
                board.counters[TRAIL_LENGTH] = entry
                return False
            for value in range(masks.shape[1]):
                removed = masks[first + index, value] ^ board.kept[value]
                masks[first + index, value] = board.kept[value]
                next_sweep |= removed
                while removed:
                    cell = lowest(removed)
                    removed &= removed - 1
                    masks[first_crossing + cell, value] ^= one << index
                    trail[entry, 0] = index if across else cell
                    trail[entry, 1] = cell if across else index
                    trail[entry, 2] = value
                    entry += 1
        across, sweep, next_sweep = not across, next_sweep, sweep
    board.counters[TRAIL_LENGTH] = entry
    return True


@inline_step
def allows(board: Board, row: int, column: int, value: int) -> bool:
    return bool((board.masks[row, value] >> column) & as_bits(1, board.masks))


@inline_step
def undecided_in(board: Board, line: int) -> Bits:
    """The line's cells that may hold more than one value."""
    once = twice = as_bits(0, board.masks)
    for value in range(board.masks.shape[1]):
        twice |= once & board.masks[line, value]
        once |= board.masks[line, value]
    return twice


@inline_step
def _flip(board: Board, row: int, column: int, value: int) -> None:
    one = as_bits(1, board.masks)
    board.masks[row, value] ^= one << column
    board.masks[board.runs.height + column, value] ^= one << row


@inline_step
def rule_out(board: Board, row: int, column: int, value: int) -> None:
    """Remove a candidate that the board allows. Its row and column then need `propagate`."""
    _flip(board, row, column, value)
    entry = board.counters[TRAIL_LENGTH]
    board.trail[entry, 0], board.trail[entry, 1], board.trail[entry, 2] = row, column, value
    board.counters[TRAIL_LENGTH] = entry + 1


@step
def suppose(board: Board, row: int, column: int, value: int, holds: bool) -> bool:
    """Say that a cell holds `value`, or that it does not, and propagate."""
    for other in range(board.masks.shape[1]):
        if (other != value) == holds and allows(board, row, column, other):
            rule_out(board, row, column, other)
    one = as_bits(1, board.masks)
    return propagate(board, one << row, one << column)


@inline_step
def undo(board: Board, length: int) -> None:
    """Put back every candidate that was ruled out since the trail had this length."""
    trail = board.trail
    for entry in range(length, board.counters[TRAIL_LENGTH]):
        _flip(board, trail[entry, 0], trail[entry, 1], trail[entry, 2])
    board.counters[TRAIL_LENGTH] = length
