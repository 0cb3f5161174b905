"""The complete line solver, on plain integers: all that one clue says about its line.

A line's state is one bitmask for each value, the background first. Bit i of a mask is set while
cell i may still hold that value. The worked lines here are written with cell 0 on the left, so
`<<` moves a pattern to the right.

A set of *positions* is a bitmask too. Position i is the left edge of cell i, and position
`length` is the end of the line. One operation on such a set moves every placement at once, so
the cost grows with the number of runs and hardly with the number of cells.
"""

from collections.abc import Sequence
from typing import Final

from nonoroom.puzzle.clues import Clue

LONGEST_COMPILED_LINE: Final = 255
"""The compiled twin of this solver works in at most four words. Longer lines are solved here."""


def solve_line(clue: Clue, length: int, masks: Sequence[int]) -> tuple[int, ...] | None:
    """Keep in `masks` exactly what some placement of `clue` uses; None if no placement fits."""
    reachable = _starts_from_the_left(clue, length, masks)
    if reachable is None:
        return None

    background = masks[0]
    if len(masks) == 2 and not background & masks[1]:
        # Every cell was decided already, and the clue fits.
        return tuple(masks)

    # Right to left: keep the starts that also leave room for the runs after them.
    kept = [0] * len(masks)
    strides = _strides(background)
    starts = 1 << length
    following = 0
    for size, colour in reversed(clue):
        gap = _gap_before(starts, strides)
        ends = (reachable.pop() << size) & (gap if colour == following else gap | starts)
        kept[0] |= gap & _slide_right(ends, background)
        starts = ends >> size
        kept[colour] |= starts if size == 1 else _cover(starts, size)
        following = colour
    kept[0] |= _gap_before(starts, strides) & _slide_right(1, background)
    return tuple(kept)


def run_starts(clue: Clue, length: int, masks: Sequence[int]) -> list[int] | None:
    """For each run, the cells where some placement starts it; None if no placement fits."""
    found = _starts_from_the_left(clue, length, masks)
    if found is None:
        return None
    strides = _strides(masks[0])
    starts = 1 << length
    following = 0
    for run, (size, colour) in reversed([*enumerate(clue)]):
        gap = _gap_before(starts, strides)
        starts = found[run] = found[run] & (gap if colour == following else gap | starts) >> size
        following = colour
    return found


def _starts_from_the_left(clue: Clue, length: int, masks: Sequence[int]) -> list[int] | None:
    """Where each run can start, given the runs before it; None if no placement fits."""
    background = masks[0]
    reachable = []
    ends = 1
    previous = 0
    for size, colour in clue:
        if colour == previous:
            ends = (ends & background) << 1
        room = masks[colour] if size == 1 else _room_for(size, masks[colour])
        starts = _slide_right(ends, background) & room
        if not starts:
            return None
        reachable.append(starts)
        ends = starts << size
        previous = colour
    return reachable if _slide_right(ends, background) >> length else None


def _slide_right(positions: int, background: int) -> int:
    """The positions reached from `positions` by passing any number of background cells.

    Adding a bit to a block of ones carries to the end of the block, flipping all on its way:

        background  .####..##.
        positions   ..#.......
        sum         .#...#.##.
        result      ..####....
    """
    return (((positions & background) + background) ^ background) | positions


def _strides(background: int) -> list[tuple[int, int]]:
    """For 1, 2, 4... cells, the positions from which so many may all be background."""
    strides = []
    step = 1
    while background:
        strides.append((step, background))
        background &= background >> step
        step *= 2
    return strides


def _gap_before(positions: int, strides: list[tuple[int, int]]) -> int:
    """The cells from which an unbroken stretch of background leads to one of `positions`.

    No carry runs leftwards, so this takes steps that double:

        background  .####..##.
        positions   ....#....#
        result      .###...##.
    """
    gap = 0
    for step, passable in strides:
        further = ((gap | positions) >> step) & passable
        if not further:
            break
        gap |= further
    return gap


def _room_for(size: int, allowed: int) -> int:
    """The positions that `size` allowed cells follow. For 3, `.####.##.` gives `.##......`."""
    checked = 1
    while checked * 2 < size:
        allowed &= allowed >> checked
        checked *= 2
    return allowed & (allowed >> (size - checked))


def _cover(starts: int, size: int) -> int:
    """The cells under a run of `size` at any of `starts`. For 3, `.##......` gives `.####....`."""
    covered = 1
    while covered * 2 < size:
        starts |= starts << covered
        covered *= 2
    return starts | (starts << (size - covered))
