import itertools

from nonoroom.solver.backtracking import backtrack
from nonoroom.solver.findings import Findings
from tests.solver.enumeration import (
    ample_time,
    assert_agrees_with_enumeration,
    propagated,
    stubborn_clues,
)


def test_backtracking_agrees_with_enumeration_wherever_it_was_first_cut_short():
    for clues, steps in itertools.product(stubborn_clues(), range(6)):
        candidates, findings = propagated(clues), Findings(clues)
        backtrack(candidates, findings, ample_time(), range(steps))
        if not findings.settled:
            backtrack(candidates, findings, ample_time(), itertools.count())
        assert_agrees_with_enumeration(findings, clues)
