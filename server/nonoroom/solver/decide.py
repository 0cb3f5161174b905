"""A verdict for any clues, by the cheapest method that gives one.

Line logic runs first, on plain integers. numba and python-sat are imported only for a puzzle that
needs them, with the clock stopped. docs/solver.md describes the methods and their order.
"""

import itertools
import time
from collections.abc import Callable, Iterable
from typing import Final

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
        candidates = _after_line_logic(findings, deadline)
        if candidates is None:
            findings.rule_out_others()
        elif candidates.undecided_count():
            _search(candidates, findings, deadline, tell)
        else:
            findings.add(candidates.grid())
            findings.rule_out_others()
            line_solvable = True
    except OutOfTime:
        pass
    return Outcome(findings.verdict, line_solvable, findings.solutions, deadline.elapsed)


def _after_line_logic(findings: Findings, deadline: Deadline) -> Candidates | None:
    """None on a contradiction."""
    clues = findings.clues
    try:
        # Totals that differ are plain to see, yet can take a search for ever to run into.
        clues.check()
    except PuzzleError:
        return None
    candidates = Candidates.open(clues)
    for cell, value in findings.given:
        candidates.rule_out(cell, set(candidates.values_at(cell)) - {value})
    consistent = candidates.propagate(range(clues.height + clues.width), deadline)
    return candidates if consistent else None


def _search(
    candidates: Candidates, findings: Findings, deadline: Deadline, tell: Callable[[str], None]
) -> None:
    undecided = candidates.undecided_count()
    too_long = max(candidates.height, candidates.width) > LONGEST_COMPILED_LINE
    sat = Sat(findings, deadline)

    if too_long or undecided <= FEW_CELLS:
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

    tell("loading the compiled solver, which takes some seconds the first time")
    with deadline.paused():
        from nonoroom.solver.portfolio import take_turns
    take_turns(candidates, sat, findings, deadline, tell)
