"""Solving one line at a time, with no guessing, as a person would."""

from dataclasses import dataclass

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Cell, Grid
from nonoroom.solver.candidates import Candidates


@dataclass(frozen=True, slots=True)
class Propagation:
    """Where line logic ends. `grid` has 0 in the undecided cells.

    After a contradiction, `grid` and `undecided` only show how far it had come.
    """

    contradiction: bool
    grid: Grid
    undecided: tuple[Cell, ...]

    @property
    def solved(self) -> bool:
        """Whether line logic alone found a solution, which is then the only one."""
        return not self.contradiction and not self.undecided


def solve_by_lines(clues: Clues) -> Propagation:
    candidates = Candidates.open(clues)
    consistent = candidates.propagate(range(clues.height + clues.width))
    return Propagation(not consistent, candidates.grid(), tuple(candidates.undecided()))
