"""A second solution for next to nothing: exchanging the corners of a rectangle in the first.

    #.      .#
    .#  ->  #.

Both rows and both columns keep their clues. Most ambiguous pictures have such a rectangle.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from nonoroom.puzzle.clues import clue_of
from nonoroom.puzzle.grid import BLANK, Grid, columns_of
from nonoroom.solver.deadline import Deadline


def swap_corners(grid: Grid, deadline: Deadline) -> Grid | None:
    """Another grid with the same clues, if sliding two runs past each other gives one."""
    columns = columns_of(grid)
    rows_by_slide: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for bottom, cells in enumerate(grid):
        deadline.check()
        for source, target in _slides(cells):
            for top in rows_by_slide.get((target, source), ()):
                deadline.check()
                if grid[top][target] == cells[source] and all(
                    clue_of(_exchanged(column, top, bottom)) == clue_of(column)
                    for column in (columns[source], columns[target])
                ):
                    return tuple(
                        _exchanged(row, source, target) if index in (top, bottom) else row
                        for index, row in enumerate(grid)
                    )
            rows_by_slide[source, target].append(bottom)
    return None


def _slides(line: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each (source, target) that moves a run by moving one cell, and joins it to no other.

    A run can take a step to either side. A single cell can go any distance.
    """
    start = 0
    for colour, cells in groupby(line):
        size = len(list(cells))
        first, last, start = start, start + size - 1, start + size
        if colour == BLANK:
            continue
        for source, target, direction in ((first, last + 1, 1), (last, first - 1, -1)):
            while 0 <= target < len(line) and line[target] == BLANK:
                beyond = target + direction
                if not 0 <= beyond < len(line) or line[beyond] != colour:
                    yield source, target
                if size > 1:
                    break
                target = beyond


def _exchanged(line: Sequence[int], one: int, other: int) -> tuple[int, ...]:
    cells = list(line)
    cells[one], cells[other] = cells[other], cells[one]
    return tuple(cells)
