"""A verdict for any clues, by the cheapest method that gives one.

numba and python-sat are imported only for a puzzle that needs them, with the clock stopped. Once
the kernels are loaded they serve every puzzle. docs/solver.md describes the methods.
"""

import itertools
import sys
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Final

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.grid import Cell
from nonoroom.solver.backtracking import backtrack
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline, OutOfTime
from nonoroom.solver.findings import Findings
from nonoroom.solver.line import LONGEST_COMPILED_LINE
from nonoroom.solver.sat import Sat
from nonoroom.solver.verdict import Outcome

if TYPE_CHECKING:
    from nonoroom.solver.kernel.searcher import Searcher

FEW_CELLS: Final = 400
"""With no more undecided cells than this, loading the kernels would take longer than solving."""

FEW_STEPS: Final = 12
"""Backtracking steps for such a puzzle: enough for a pair of cells that can trade places."""

FEW_CONFLICTS: Final = 10_000
"""How long the SAT solver tries such a puzzle before the kernels are loaded after all."""


def decide(
    clues: Clues,
    timeout: float,
    progress: Callable[[str], None] | None = None,
    *,
    given: Iterable[tuple[Cell, int]] = (),
    clock: Callable[[], float] = time.perf_counter,
) -> Outcome:
    """Say whether `clues` have one solution, several or none, within `timeout` seconds.

    `progress` is told in a few words what the solver turns to. `given` holds cells whose values
    the puzzle states beside its clues.
    """
    deadline = Deadline(timeout, clock)
    findings = Findings(clues, tuple(given))
    tell = progress or (lambda _text: None)
    line_solvable = False
    try:
        tell("solving line by line")
        line_solvable = _settle(findings, deadline, tell)
    except OutOfTime:
        pass
    return Outcome(findings.verdict, line_solvable, findings.solutions, deadline.elapsed)


def _settle(findings: Findings, deadline: Deadline, tell: Callable[[str], None]) -> bool:
    """Reach a verdict, and say whether line logic alone solved the puzzle."""
    try:
        # Totals that differ are plain to see, yet can take a search for ever to run into.
        findings.clues.check()
    except PuzzleError:
        findings.rule_out_others()
        return False
    candidates = Candidates.open(findings.clues)
    for cell, value in findings.given:
        candidates.rule_out(cell, set(candidates.values_at(cell)) - {value})

    deadline.check()
    searcher = _loaded_searcher(candidates, findings, deadline)
    if searcher is None:
        consistent = candidates.propagate(range(len(candidates.clues)), deadline)
    else:
        consistent = searcher.propagate()
        candidates = searcher.candidates()

    if consistent and candidates.undecided_count():
        _search(candidates, findings, deadline, tell, searcher)
        return False
    if consistent:
        findings.add(candidates.grid())
    findings.rule_out_others()
    return consistent


def _loaded_searcher(
    candidates: Candidates, findings: Findings, deadline: Deadline
) -> "Searcher | None":
    """The compiled search, if using it costs no importing or compiling."""
    if "nonoroom.solver.kernel.searcher" not in sys.modules or _too_long(candidates):
        return None
    from nonoroom.solver.kernel.searcher import Searcher

    searcher = Searcher(candidates, findings, deadline)
    return searcher if searcher.loaded else None


def _too_long(candidates: Candidates) -> bool:
    return max(candidates.height, candidates.width) > LONGEST_COMPILED_LINE


def _search(
    candidates: Candidates,
    findings: Findings,
    deadline: Deadline,
    tell: Callable[[str], None],
    searcher: "Searcher | None",
) -> None:
    undecided = candidates.undecided_count()
    too_long = _too_long(candidates)
    sat = Sat(findings, deadline)

    if too_long or (searcher is None and undecided <= FEW_CELLS):
        tell(f"searching {undecided:,} undecided cells")
        # A huge grid with one run a line needs a guess a line, and is too much for SAT.
        steps = candidates.height + candidates.width if too_long else FEW_STEPS
        backtrack(candidates, findings, deadline, range(steps))
        if not findings.settled and sat.load(candidates):
            while not findings.settled and (too_long or sat.conflicts < FEW_CONFLICTS):
                sat.take_turn()
    if findings.settled:
        return
    if too_long:
        backtrack(candidates, findings, deadline, steps=itertools.count())
        return

    if searcher is None:
        tell("loading the compiled solver, which takes some seconds the first time")
    with deadline.paused():
        from nonoroom.solver.kernel.searcher import Searcher
        from nonoroom.solver.portfolio import take_turns
    searcher = searcher or Searcher(candidates, findings, deadline)
    take_turns(searcher, undecided, sat, findings, deadline, tell)
