"""CaDiCaL, run in slices of conflicts because nothing can interrupt it."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final

from nonoroom.puzzle.grid import Grid
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.findings import Findings
from nonoroom.solver.formula import Formula
from nonoroom.solver.swaps import swap_corners

MOST_CLAUSES: Final = 3_000_000
"""A larger formula is not worth its memory."""

CLAUSES_A_CELL: Final = 6
"""A low estimate for each undecided cell, to turn a huge formula down before building it."""

SLICE_SECONDS: Final = 0.1
FIRST_SLICE: Final = 200
SMALLEST_SLICE: Final = 20


class Sat:
    """One SAT solver for one puzzle. It keeps what it has learnt from one turn to the next."""

    _formula: Formula

    def __init__(self, findings: Findings, deadline: Deadline) -> None:
        self._findings = findings
        self._deadline = deadline
        self._solver: Any = None
        self._excluded = False
        self._slice = FIRST_SLICE
        self.conflicts = 0

    @property
    def loaded(self) -> bool:
        return self._solver is not None

    def load(self, candidates: Candidates) -> bool:
        """Start a new solver, unless the formula is too large. The other methods need one."""
        self._solver = None
        if candidates.undecided_count() * CLAUSES_A_CELL > MOST_CLAUSES:
            return False
        with self._deadline.paused():
            from pysat.solvers import Cadical195
        solver = Cadical195()
        # Simplifying between searches costs more than it gains here, and overruns the slices.
        solver.configure({"inprocessing": 0})
        formula = Formula(candidates)
        size = 0
        for clauses in formula.clauses():
            self._deadline.check()
            size += len(clauses)
            if size > MOST_CLAUSES:
                return False
            for clause in clauses:
                solver.add_clause(clause)
        self._formula, self._solver, self._excluded = formula, solver, False
        return True

    def prefer(self, guess: Grid) -> None:
        """Where the solver has a free choice, it will follow `guess`."""
        self._solver.set_phases(self._formula.literals_of(guess))

    def take_turn(self) -> float:
        """Look for a new solution for one slice, and return the seconds that this took."""
        findings, deadline = self._findings, self._deadline
        deadline.check()
        started = deadline.elapsed
        if findings.solutions and not self._excluded:
            self._move_on_from(findings.solutions[0])
            return deadline.elapsed - started

        self._solver.conf_budget(self._slice)
        self.conflicts += self._slice
        # On the main thread, python-sat would take over Ctrl+C and jump out of the solver's C++.
        with ThreadPoolExecutor(1) as thread:
            satisfiable = thread.submit(self._solver.solve_limited).result()
        taken = deadline.elapsed - started

        if satisfiable is None:
            wanted = max(min(SLICE_SECONDS, deadline.remaining), 0)
            growth = wanted / taken if taken * 2 > wanted else 2
            self._slice = max(SMALLEST_SLICE, int(self._slice * growth))
        elif satisfiable:
            findings.add(self._formula.grid_of(self._solver.get_model()))
        else:
            findings.rule_out_others()
        return taken

    def _move_on_from(self, solution: Grid) -> None:
        swapped = swap_corners(solution, self._deadline)
        if swapped is not None and self._findings.is_solution(swapped):
            self._findings.add(swapped)
        self._solver.add_clause(self._formula.other_than(solution))
        self._excluded = True
