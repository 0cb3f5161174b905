"""The line solver of `solver.line`, which explains the method and is this one's oracle.

The steps are the same. Their loops differ, because in compiled code a mispredicted branch costs
more than a few shifts that turn out to do nothing.
"""

from nonoroom.solver.kernel.bits import Bits, as_bits
from nonoroom.solver.kernel.board import Board
from nonoroom.solver.kernel.compiling import inline_step


@inline_step
def solve_line(board: Board, line: int, length: int) -> bool:
    """Put in `board.kept` what some placement uses. False if no placement fits."""
    runs, masks, reachable, kept = board.runs, board.masks, board.reachable, board.kept
    count = runs.counts[line]
    background = masks[line, 0]
    line_start = as_bits(1, masks)

    ends = line_start
    previous = 0
    for run in range(count):
        size, colour = runs.sizes[line, run], runs.colours[line, run]
        if colour == previous:
            ends = (ends & background) << 1
        starts = _slide_right(ends, background) & _room_for(size, masks[line, colour])
        ends = starts << size
        reachable[run] = ends
        previous = colour
    if not _slide_right(ends, background) >> length:
        return False

    for value in range(len(kept)):
        kept[value] = as_bits(0, masks)
    gaps = as_bits(0, masks)
    starts = line_start << length
    following = 0
    for run in range(count - 1, -1, -1):
        size, colour = runs.sizes[line, run], runs.colours[line, run]
        gap = _gap_before(starts, background)
        ends = reachable[run] & (gap if colour == following else gap | starts)
        gaps |= gap & _slide_right(ends, background)
        starts = ends >> size
        kept[colour] |= _cover(starts, size)
        following = colour
    kept[0] = gaps | (_gap_before(starts, background) & _slide_right(line_start, background))
    return True


@inline_step
def _slide_right(positions: Bits, background: Bits) -> Bits:
    """Pass any background cells: over `.####..##.`, `..#.......` reaches `..####....`."""
    return (((positions & background) + background) ^ background) | positions


@inline_step
def _gap_before(positions: Bits, background: Bits) -> Bits:
    """The background leading to `positions`: over `.####.`, `....#.` gives `.###..`."""
    gap = (positions >> 1) & background
    passable = background
    for doubling in range(4):
        gap |= (gap >> (1 << doubling)) & passable
        passable &= passable >> (1 << doubling)
    # `passable` now marks where 16 background cells follow, which few lines have.
    while (gap >> 16) & passable & ~gap:
        gap |= (gap >> 16) & passable
    return gap


@inline_step
def _room_for(size: int, allowed: Bits) -> Bits:
    """The positions that `size` allowed cells follow. For 3, `.####.##.` gives `.##......`."""
    # Halving `size` until 1 is left, by shifts of 6, 3, 1 and 1 for 12, needs no branch up to 8.
    while size > 8:
        allowed &= allowed >> (size >> 1)
        size -= size >> 1
    for _ in range(3):
        allowed &= allowed >> (size >> 1)
        size -= size >> 1
    return allowed


@inline_step
def _cover(starts: Bits, size: int) -> Bits:
    """The cells under a run of `size` at any of `starts`. For 3, `.##....` gives `.####..`."""
    while size > 8:
        starts |= starts << (size >> 1)
        size -= size >> 1
    for _ in range(3):
        starts |= starts << (size >> 1)
        size -= size >> 1
    return starts
