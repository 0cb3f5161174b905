"""Clues: what a player or a solver is told about a picture."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple, Self, TypeAlias

from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.grid import BLANK, columns_of


class Run(NamedTuple):
    """Neighbouring cells of one colour. Black and white is the case where every colour is 1."""

    length: int
    colour: int = 1


Clue: TypeAlias = tuple[Run, ...]
"""Every run of a line, in order. An empty line has the empty tuple."""


def clue_of(line: Iterable[int]) -> Clue:
    """The runs of filled cells in `line`. Blanks and crosses both separate runs."""
    return tuple(Run(len(list(cells)), value) for value, cells in groupby(line) if value > BLANK)


def span_of(clue: Clue) -> int:
    """The fewest cells that hold `clue`: its runs, and a gap between two of one colour."""
    gaps = sum(left.colour == right.colour for left, right in pairwise(clue))
    return sum(run.length for run in clue) + gaps


@dataclass(frozen=True, slots=True)
class Clues:
    """The clues of every row, top to bottom, and of every column, left to right."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]

    @classmethod
    def of(cls, grid: Sequence[Sequence[int]]) -> Self:
        return cls(tuple(map(clue_of, grid)), tuple(map(clue_of, columns_of(grid))))

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def colours(self) -> int:
        """The highest colour that a run has, and at least 1."""
        return max((run.colour for clue in self.rows + self.columns for run in clue), default=1)

    @property
    def filled(self) -> int:
        """How many cells the picture fills."""
        return sum(run.length for clue in self.rows for run in clue)

    def check(self) -> None:
        """Refuse clues that plainly have no solution. Passing proves nothing.

        Raises:
            PuzzleError: A clue does not fit its line, or rows and columns disagree on how
                many cells a colour has.
        """
        if not self.rows or not self.columns:
            raise PuzzleError("the puzzle needs at least one row and one column")
        for name, clues, room in (
            ("row", self.rows, self.width),
            ("column", self.columns, self.height),
        ):
            for number, clue in enumerate(clues, start=1):
                if any(run.length < 1 or run.colour < 1 for run in clue):
                    raise PuzzleError(f"{name} {number} has a run with no cells or no colour")
                if span_of(clue) > room:
                    raise PuzzleError(
                        f"the clue of {name} {number} needs {span_of(clue)} cells, "
                        f"but the {name} has {room}"
                    )
        across, down = _totals(self.rows), _totals(self.columns)
        for colour in sorted(across.keys() | down.keys()):
            if across[colour] != down[colour]:
                which = f" of colour {colour}" if self.colours > 1 else ""
                raise PuzzleError(
                    f"the row clues add up to {across[colour]} cells{which}, "
                    f"but the column clues to {down[colour]}"
                )

    def fingerprint(self) -> str:
        """A digest that two puzzles share exactly when their clues are the same.

        Colours are numbered by first use, so the order of a file's palette does not matter.
        """
        order: dict[int, int] = {}
        lines = [
            ",".join(f"{run.length}:{order.setdefault(run.colour, len(order) + 1)}" for run in clue)
            for clue in self.rows + self.columns
        ]
        return hashlib.sha256(f"{self.width}x{self.height}/{'/'.join(lines)}".encode()).hexdigest()


def _totals(clues: Iterable[Clue]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for clue in clues:
        for run in clue:
            totals[run.colour] += run.length
    return totals
