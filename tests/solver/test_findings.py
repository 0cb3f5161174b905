import pytest

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.findings import Findings
from nonoroom.solver.verdict import Verdict
from tests.drawing import grid


def test_a_grid_that_is_no_solution_is_never_passed_on():
    findings = Findings(Clues.of(grid("#. .#")), given=(((0, 0), 1),))
    for wrong in ("## ..", ".# #."):
        with pytest.raises(RuntimeError, match="does not match the clues"):
            findings.add(grid(wrong))
    assert findings.solutions == ()


def test_a_solution_found_twice_is_one_and_proves_nothing():
    findings = Findings(Clues.of(grid("#. .#")))
    findings.add(grid("#. .#"))
    findings.add(grid("#. .#"))
    assert findings.verdict is Verdict.UNKNOWN
