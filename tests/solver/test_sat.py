from random import Random

import pytest

from nonoroom.solver import sat
from nonoroom.solver.findings import Findings
from tests.solver.enumeration import (
    ample_time,
    assert_agrees_with_enumeration,
    propagated,
    random_grid,
    stubborn_clues,
)


@pytest.mark.parametrize("misled", [False, True])
def test_sat_agrees_with_enumeration_whatever_it_is_told_to_prefer(monkeypatch, misled):
    monkeypatch.setattr(sat, "swap_corners", lambda *_: None)
    for clues in stubborn_clues():
        findings = Findings(clues)
        solver = sat.Sat(findings, ample_time())
        assert solver.load(propagated(clues))
        if misled:
            solver.prefer(random_grid(Random(1), clues.height, clues.width, clues.colours))
        while not findings.settled:
            solver.take_turn()
        assert_agrees_with_enumeration(findings, clues)


def test_a_formula_that_is_too_large_is_not_loaded(monkeypatch):
    monkeypatch.setattr(sat, "MOST_CLAUSES", 10)
    clues = stubborn_clues()[0]
    solver = sat.Sat(Findings(clues), ample_time())
    assert not solver.load(propagated(clues))
    assert not solver.loaded
