"""Cells and grids. A grid is its rows, top to bottom; a cell is named (row, column), from 0."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

from nonoroom.puzzle.errors import PuzzleError

BLANK: Final = 0
"""The background of a picture, and a cell of a board that has no mark. Colours are 1 and up."""

CROSS: Final = -1
"""A cell of a board that a player has marked as background."""

Cell: TypeAlias = tuple[int, int]
Grid: TypeAlias = tuple[tuple[int, ...], ...]


def grid_of(rows: Iterable[Iterable[int]]) -> Grid:
    """Freeze `rows` as a grid.

    Raises:
        PuzzleError: There are no cells, or the rows differ in length.
    """
    grid = tuple(tuple(int(cell) for cell in row) for row in rows)
    if not grid or not grid[0]:
        raise PuzzleError("the grid has no cells")
    for number, row in enumerate(grid, start=1):
        if len(row) != len(grid[0]):
            raise PuzzleError(f"row {number} has {len(row)} cells, but row 1 has {len(grid[0])}")
    return grid


def columns_of(rows: Sequence[Sequence[int]]) -> Grid:
    return tuple(zip(*rows, strict=True))
