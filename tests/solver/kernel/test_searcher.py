from random import Random

import numpy as np
import pytest

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.findings import Findings
from nonoroom.solver.kernel.guessing import Guess
from nonoroom.solver.kernel.searcher import Searcher
from nonoroom.solver.sat import Sat
from tests.solver.enumeration import (
    ample_time,
    assert_agrees_with_enumeration,
    propagated,
    random_grid,
    stubborn_clues,
)

AMPLE = 10**9


def searcher_for(clues):
    findings = Findings(clues)
    return Searcher(propagated(clues), findings, ample_time()), findings


def test_the_search_agrees_with_enumeration():
    for clues in stubborn_clues():
        searcher, findings = searcher_for(clues)
        searcher.search(AMPLE)
        assert_agrees_with_enumeration(findings, clues)


def test_a_bad_guess_misleads_the_search_but_not_its_verdict():
    random = Random(1)
    for clues in stubborn_clues():
        searcher, findings = searcher_for(clues)
        cells = np.array(random_grid(random, clues.height, clues.width, clues.colours))
        searcher.search_near(Guess(cells, np.ones(cells.shape)), AMPLE)
        assert_agrees_with_enumeration(findings, clues)


@pytest.mark.parametrize("lines", [1, 30, 100, 300])
def test_sat_can_take_over_wherever_the_search_stops(lines):
    for clues in stubborn_clues():
        searcher, findings = searcher_for(clues)
        searcher.search(lines)
        if not findings.settled:
            sat = Sat(findings, ample_time())
            sat.load(searcher.candidates())
            while not findings.settled:
                sat.take_turn()
        assert_agrees_with_enumeration(findings, clues)


def test_lines_longer_than_a_word_are_searched():
    for clues in stubborn_clues()[::5]:
        narrow, expected = searcher_for(clues)
        narrow.search(AMPLE)
        wide, findings = searcher_for(Clues(clues.rows, ((),) * 61 + clues.columns))
        wide.search(AMPLE)
        assert findings.verdict is expected.verdict
