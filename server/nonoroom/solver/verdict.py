"""What the solver says about a puzzle."""

from dataclasses import dataclass
from enum import StrEnum

from nonoroom.puzzle.grid import Cell, Grid


class Verdict(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Outcome:
    """A verdict and its evidence.

    `solutions` has one grid for `UNIQUE`, two for `MULTIPLE` and none for `NONE`. For `UNKNOWN`
    it has the one that was found before time ran out, if any. `seconds` leaves out start-up and
    compiling.
    """

    verdict: Verdict
    line_solvable: bool
    solutions: tuple[Grid, ...]
    seconds: float

    @property
    def ambiguous(self) -> tuple[Cell, ...]:
        """The cells in which the two solutions differ; none unless there are two."""
        if len(self.solutions) < 2:
            return ()
        first, second = self.solutions
        return tuple(
            (row, column)
            for row, cells in enumerate(first)
            for column, value in enumerate(cells)
            if value != second[row][column]
        )
