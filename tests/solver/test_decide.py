from hypothesis import given, settings

from nonoroom.solver.decide import decide
from nonoroom.solver.verdict import Verdict
from tests.solver.enumeration import small_clues, solutions_of


@settings(max_examples=200)
@given(small_clues())
def test_the_verdict_agrees_with_enumeration(clues):
    solutions = solutions_of(clues)
    outcome = decide(clues, timeout=60)
    count = min(len(solutions), 2)
    assert outcome.verdict is (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[count]
    assert len(solutions & set(outcome.solutions)) == len(outcome.solutions) == count
