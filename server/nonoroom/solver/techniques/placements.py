"""Placements: where each run of a clue starts. `masks` must allow at least one."""

from collections.abc import Sequence

from nonoroom.puzzle.clues import Clue
from nonoroom.puzzle.grid import BLANK, CROSS
from nonoroom.solver.techniques.bits import mirrored, span

Starts = tuple[int, ...]


def packed(clue: Clue, start: int) -> Starts:
    """The runs as close together as they may be, from `start` on, whatever is marked."""
    starts = []
    previous = BLANK
    for size, colour in clue:
        start += colour == previous
        starts.append(start)
        start += size
        previous = colour
    return tuple(starts)


def earliest(clue: Clue, length: int, masks: Sequence[int]) -> Starts:
    """The leftmost placement that agrees with `masks`: no other starts any run sooner.

    Runs only ever move right: past cells that cannot take their colour, and onto a filled
    cell that the next run has left behind.
    """
    filled = span(0, length) & ~masks[BLANK]
    starts = [*packed(clue, 0), length]
    index = 0
    while index <= len(clue):
        end = starts[index - 1] + clue[index - 1].length if index else 0
        if index < len(clue):
            size, colour = clue[index]
            start = max(starts[index], end + (index > 0 and clue[index - 1].colour == colour))
            while in_the_way := span(start, start + size) & ~masks[colour]:
                start = in_the_way.bit_length()
                if start > length:
                    raise ValueError("no placement of the clue agrees with the line")
            starts[index] = start
        if left_behind := filled & span(end, starts[index]):
            index -= 1
            starts[index] = left_behind.bit_length() - clue[index].length
        else:
            index += 1
    return tuple(starts[:-1])


def latest(clue: Clue, length: int, masks: Sequence[int]) -> Starts:
    """The rightmost placement, which is the leftmost one of the line's mirror image."""
    starts = earliest(clue[::-1], length, [mirrored(mask, length) for mask in masks])
    return tuple(length - start - run.length for start, run in zip(starts[::-1], clue, strict=True))


def drawn(clue: Clue, length: int, starts: Starts) -> tuple[int, ...]:
    """A placement as a line of a board: its runs in their colours, and crosses elsewhere."""
    cells = [CROSS] * length
    for start, (size, colour) in zip(starts, clue, strict=True):
        cells[start : start + size] = [colour] * size
    return tuple(cells)
