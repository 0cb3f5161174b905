"""A verdict for any clues."""

import time
from collections.abc import Callable

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Grid
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline, OutOfTime
from nonoroom.solver.verdict import Outcome, Verdict


def decide(clues: Clues, timeout: float, progress: Callable[[str], None] | None = None) -> Outcome:
    """Say whether `clues` have one solution, several or none, within `timeout` seconds."""
    deadline = Deadline(timeout, time.monotonic)
    solutions: list[Grid] = []
    stack = [(Candidates.open(clues), tuple(range(clues.height + clues.width)))]
    guessed = False
    try:
        while stack and len(solutions) < 2:
            candidates, lines = stack.pop()
            if not candidates.propagate(lines, deadline):
                continue
            cell = next(candidates.undecided(), None)
            if cell is None:
                solutions.append(candidates.grid())
                continue
            guessed = True
            first, *others = candidates.values_at(cell)
            for values in ([first], others):
                branch = candidates.copy()
                stack.append((branch, branch.rule_out(cell, values)))
        verdict = (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[len(solutions)]
    except OutOfTime:
        verdict = Verdict.UNKNOWN
    line_solvable = verdict is Verdict.UNIQUE and not guessed
    return Outcome(verdict, line_solvable, tuple(solutions), deadline.elapsed)
