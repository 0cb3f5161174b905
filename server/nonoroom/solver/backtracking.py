"""Plain backtracking, for what is too small to need more and what is too large for the rest."""

from collections.abc import Iterable

from nonoroom.puzzle.grid import Cell
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.findings import Findings


def backtrack(
    candidates: Candidates, findings: Findings, deadline: Deadline, steps: Iterable[object]
) -> None:
    """Guess and take back until the puzzle is settled, once for each of `steps` at most.

    `candidates` are propagated, and afterwards still allow every solution not in `findings`.
    """
    guesses: list[tuple[int, Cell, int]] = []
    consistent = True
    for _ in steps:
        cell = next(candidates.undecided(), None) if consistent else None
        if cell is not None:
            *others, value = candidates.values_at(cell)
            guesses.append((len(candidates.trail), cell, value))
            consistent = candidates.propagate(candidates.rule_out(cell, others), deadline)
            continue
        if consistent:
            findings.add(candidates.grid())
        if not guesses:
            findings.rule_out_others()
        if findings.settled:
            return
        length, cell, value = guesses.pop()
        candidates.undo(length)
        consistent = candidates.propagate(candidates.rule_out(cell, [value]), deadline)
    if guesses:
        candidates.undo(guesses[0][0])
    elif not consistent:
        findings.rule_out_others()
