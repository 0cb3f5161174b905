"""The values that each cell of a grid may still hold, and line logic that narrows them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from nonoroom.puzzle.clues import Clue, Clues
from nonoroom.puzzle.grid import Cell, Grid
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.line import solve_line


def bits_of(mask: int) -> Iterator[int]:
    """The indexes of the bits that are set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(frozen=True, slots=True)
class Candidates:
    """The masks of every line, as `solve_line` takes them. Rows come first, then columns.

    Each cell is held twice, in its row and in its column, and the methods keep the two alike.
    """

    clues: tuple[Clue, ...]
    height: int
    width: int
    masks: list[list[int]]
    trail: list[tuple[int, int, int]] = field(default_factory=list)
    """The line, the value and the cells of each removal, in order, to be able to undo it."""

    @classmethod
    def open(cls, clues: Clues) -> Self:
        """Every cell may hold every value."""
        values = clues.colours + 1
        lengths = [clues.width] * clues.height + [clues.height] * clues.width
        masks = [[(1 << length) - 1] * values for length in lengths]
        return cls(clues.rows + clues.columns, clues.height, clues.width, masks)

    def copy(self) -> Self:
        """The same candidates, with an empty trail."""
        return type(self)(self.clues, self.height, self.width, [*map(list.copy, self.masks)])

    def length_of(self, line: int) -> int:
        return self.width if line < self.height else self.height

    def values_at(self, cell: Cell) -> list[int]:
        row, column = cell
        return [value for value, mask in enumerate(self.masks[row]) if mask >> column & 1]

    def undecided_in(self, line: int) -> int:
        """The mask of the line's cells that may hold more than one value."""
        once = twice = 0
        for mask in self.masks[line]:
            twice |= once & mask
            once |= mask
        return twice

    def undecided_count(self) -> int:
        return sum(self.undecided_in(row).bit_count() for row in range(self.height))

    def undecided(self) -> Iterator[Cell]:
        for row in range(self.height):
            for column in bits_of(self.undecided_in(row)):
                yield row, column

    def grid(self) -> Grid:
        """The decided cells, with 0 for the others."""
        rows = []
        for row in range(self.height):
            cells = [0] * self.width
            decided = ~self.undecided_in(row)
            for colour, mask in enumerate(self.masks[row][1:], start=1):
                left = mask & decided
                while left:
                    column = left.bit_length() - 1
                    left ^= 1 << column
                    cells[column] = colour
            rows.append(tuple(cells))
        return tuple(rows)

    def rule_out(self, cell: Cell, values: Iterable[int]) -> tuple[int, int]:
        """Take `values` from `cell`, and return its two lines, which now need `propagate`."""
        row, column = cell
        for value in values:
            removed = self.masks[row][value] & (1 << column)
            self._flip(row, value, removed)
            self.trail.append((row, value, removed))
        return row, self.height + column

    def undo(self, length: int) -> None:
        """Put back all that was removed since the trail had this length."""
        while len(self.trail) > length:
            self._flip(*self.trail.pop())

    def _flip(self, line: int, value: int, cells: int) -> None:
        masks = self.masks
        masks[line][value] ^= cells
        if line < self.height:
            first_crossing, bit = self.height, 1 << line
        else:
            first_crossing, bit = 0, 1 << (line - self.height)
        while cells:
            index = cells.bit_length() - 1
            cells ^= 1 << index
            masks[first_crossing + index][value] ^= bit

    def propagate(self, lines: Iterable[int], deadline: Deadline | None = None) -> bool:
        """Solve `lines`, and every line that they change, until nothing more follows.

        Returns:
            False if some line has no placement left.

        Raises:
            OutOfTime: The deadline passed.
        """
        # Rows and columns take turns: a sweep over one kind collects the lines of the other kind
        # that it changes.
        pending = sum({1 << line for line in lines})
        height, clues, masks, trail = self.height, self.clues, self.masks, self.trail
        kind = (1 << height) - 1
        while pending:
            sweep = pending & kind
            pending ^= sweep
            length, first_crossing = (self.width, height) if kind > 0 else (height, 0)
            kind = ~kind
            for line in bits_of(sweep):
                if deadline is not None:
                    deadline.check()
                before = masks[line]
                after = solve_line(clues[line], length, before)
                if after is None:
                    return False
                for value, mask in enumerate(after):
                    if removed := before[value] ^ mask:
                        self._flip(line, value, removed)
                        trail.append((line, value, removed))
                        pending |= removed << first_crossing
        return True
