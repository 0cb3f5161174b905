"""What the solver's methods have established between them."""

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Cell, Grid
from nonoroom.solver.verdict import Verdict


class Findings:
    """Solutions found so far, and whether it is proven that there are no others."""

    def __init__(self, clues: Clues, given: tuple[tuple[Cell, int], ...] = ()) -> None:
        self.clues = clues
        self.given = given
        self.solutions: tuple[Grid, ...] = ()
        self._exhausted = False

    def is_solution(self, grid: Grid) -> bool:
        as_given = all(grid[row][column] == value for (row, column), value in self.given)
        return as_given and Clues.of(grid) == self.clues

    def add(self, grid: Grid) -> None:
        """Keep a solution, unless it is known. Every solution passes this check on its way out.

        Raises:
            RuntimeError: `grid` is no solution, which is a fault of the solver.
        """
        if grid in self.solutions:
            return
        if not self.is_solution(grid):
            raise RuntimeError("the solver found a grid that does not match the clues")
        self.solutions += (grid,)

    def rule_out_others(self) -> None:
        """Record the proof that every solution has been added."""
        self._exhausted = True

    @property
    def verdict(self) -> Verdict:
        if len(self.solutions) > 1:
            return Verdict.MULTIPLE
        if not self._exhausted:
            return Verdict.UNKNOWN
        return Verdict.UNIQUE if self.solutions else Verdict.NONE

    @property
    def settled(self) -> bool:
        return self.verdict is not Verdict.UNKNOWN
