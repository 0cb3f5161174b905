"""What line logic left open, as clauses for a SAT solver.

Each run has a variable for each cell where it might start, meaning "it starts here *or later*".
With this order encoding, short clauses say everything: runs keep their order, a run paints the
cells under it, and the cells between two runs are background.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, pairwise
from typing import Final, TypeAlias

from nonoroom.puzzle.grid import BLANK, Cell, Grid
from nonoroom.solver.candidates import Candidates, bits_of
from nonoroom.solver.line import run_starts

Clause: TypeAlias = list[int]
"""Literals of which one must hold. A literal is a variable's number, negated for "not"."""

TRUE: Final = 1
FALSE: Final = -TRUE


class Formula:
    """The clauses for `candidates`, which must be propagated and must not change meanwhile."""

    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates
        self._decided = candidates.grid()
        self._variables = count(TRUE + 1)
        values = range(len(candidates.masks[0]))
        self._constants = [[TRUE if v == value else FALSE for v in values] for value in values]
        self._holds: dict[Cell, list[int]] = {}
        """For each undecided cell, the literal of each value."""
        self._steps: dict[int, list[tuple[int, int, int]]] = {}
        """For each line, its variables, with the filled cells before their run and their start."""

    def clauses(self) -> Iterator[list[Clause]]:
        """The clauses, a line's worth at a time. The other methods need them all taken."""
        candidates = self._candidates
        yield [[TRUE]]
        for row in range(candidates.height):
            columns = bits_of(candidates.undecided_in(row))
            yield [clause for column in columns for clause in self._one_value((row, column))]
        for line in range(len(candidates.clues)):
            if candidates.undecided_in(line):
                yield self._line_clauses(line)

    def grid_of(self, model: Sequence[int]) -> Grid:
        """The solution in a model, which lists the true literal of each variable in order."""
        rows = [list(row) for row in self._decided]
        for (row, column), literals in self._holds.items():
            rows[row][column] = [model[abs(each) - 1] == each for each in literals].index(True)
        return tuple(map(tuple, rows))

    def other_than(self, grid: Grid) -> Clause:
        """A clause that rules out `grid` and no other. It is true if `grid` is out already."""
        rows = [list(row) for row in grid]
        for row, column in self._holds:
            rows[row][column] = BLANK
        if tuple(map(tuple, rows)) != self._decided:
            return [TRUE]
        return [FALSE, *(-holds[grid[row][column]] for (row, column), holds in self._holds.items())]

    def literals_of(self, guess: Grid) -> list[int]:
        """Literals that describe `guess`, which need not be a solution."""
        literals = [holds[guess[row][column]] for (row, column), holds in self._holds.items()]
        for line, steps in self._steps.items():
            # Counting filled cells, not runs, still lines up after a place where the guess errs.
            cells = self._cells(line)
            filled = [at for at, (row, column) in enumerate(cells) if guess[row][column]]
            literals += (
                variable if passed >= len(filled) or filled[passed] >= start else -variable
                for variable, passed, start in steps
            )
        return [literal for literal in literals if abs(literal) != TRUE]

    def _cells(self, line: int) -> list[Cell]:
        height, width = self._candidates.height, self._candidates.width
        if line < height:
            return [(line, column) for column in range(width)]
        return [(row, line - height) for row in range(height)]

    def _one_value(self, cell: Cell) -> list[Clause]:
        values = self._candidates.values_at(cell)
        holds = self._holds[cell] = [FALSE] * len(self._constants)
        if len(values) == 2:
            variable = next(self._variables)
            holds[values[0]], holds[values[1]] = -variable, variable
            return []
        for value in values:
            holds[value] = next(self._variables)
        at_most_one = ([-holds[one], -holds[other]] for one, other in combinations(values, 2))
        return [[holds[value] for value in values], *at_most_one]

    def _line_clauses(self, line: int) -> list[Clause]:
        clue, length = self._candidates.clues[line], self._candidates.length_of(line)
        masks = run_starts(clue, length, self._candidates.masks[line])
        assert masks is not None, "propagation leaves every line a placement"
        holds = [
            self._holds.get((row, column)) or self._constants[self._decided[row][column]]
            for row, column in self._cells(line)
        ]
        clauses: list[Clause] = []
        steps = self._steps[line] = []
        passed = 0
        # `later[p]` is the literal of "starts at p or later", and `before` that of the run before.
        # A run of no size at each end of the line makes the margins gaps like any other.
        before, before_starts, before_size, before_colour = [FALSE] * (length + 2), [0], 0, BLANK
        for (size, colour), mask in zip([*clue, (0, BLANK)], [*masks, 1 << length], strict=True):
            starts = [*bits_of(mask)]
            later = [TRUE] * (starts[0] + 1)
            for start, next_start in pairwise(starts):
                variable = next(self._variables)
                clauses.append([-variable, later[start]])
                steps.append((variable, passed, next_start))
                later += [variable] * (next_start - start)
            later += [FALSE] * (length + 1 - starts[-1])

            # This run starts after the one before it, with background between them.
            distance = before_size + (colour == before_colour)
            clauses += ([-before[start], later[start + distance]] for start in before_starts[1:])
            for cell in range(before_starts[0] + before_size, starts[-1]):
                if holds[cell][BLANK] != TRUE:
                    not_ended = before[cell - before_size + 1]
                    clauses.append([not_ended, -later[cell + 1], holds[cell][BLANK]])
            # It paints each cell that it reaches and does not start beyond.
            for cell in range(starts[0], starts[-1] + size):
                reaches, starts_beyond = later[max(cell - size + 1, 0)], later[cell + 1]
                if reaches != starts_beyond and holds[cell][colour] != TRUE:
                    clauses.append([-reaches, starts_beyond, holds[cell][colour]])

            passed += size
            before, before_starts, before_size, before_colour = later, starts, size, colour
        return clauses
