import itertools
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

from nonoroom.puzzle.clues import Clues, Run
from nonoroom.puzzle.formats.reading import read_puzzles
from nonoroom.solver import decide as deciding
from nonoroom.solver import sat
from nonoroom.solver.decide import decide
from nonoroom.solver.verdict import Verdict
from tests.drawing import grid
from tests.solver.enumeration import assert_agrees_with_enumeration, random_grid, small_clues

AMPLE = 200


@pytest.fixture(autouse=True, scope="module", params=["first use", "kernels loaded"])
def kernels(request):
    """A process takes other paths once it has the kernels, so each test runs both ways."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "first use":
            patch.setattr(deciding, "_loaded_searcher", lambda *_: None)
        else:
            decide(one_in_each_line(30), AMPLE)
        yield


def dominoes(count):
    """The staircase of dominoes: one solution, which line logic and probing cannot prove."""
    side = 2 * count + 1
    steps = [(Run(3), Run(1)), (Run(1),)] * (count - 1)
    rows = ((Run(3),), (Run(1),), *steps, (Run(1),))
    assert len(rows) == side
    return Clues(rows, tuple(clue[::-1] for clue in rows[::-1]))


def one_in_each_line(side):
    return Clues(((Run(1),),) * side, ((Run(1),),) * side)


@settings(max_examples=200)
@given(small_clues())
def test_the_verdict_agrees_with_enumeration(clues):
    assert_agrees_with_enumeration(decide(clues, AMPLE), clues)


def test_a_picture_that_lines_solve_is_line_solvable():
    picture = grid(".222. 22222 .#.#. .###.")
    outcome = decide(Clues.of(picture), AMPLE)
    assert (outcome.verdict, outcome.line_solvable) == (Verdict.UNIQUE, True)
    assert (outcome.solutions, outcome.ambiguous) == ((picture,), ())


def test_two_solutions_show_the_ambiguous_cells():
    outcome = decide(Clues.of(grid("#.. .#. ... ###")), AMPLE)
    assert outcome.verdict is Verdict.MULTIPLE
    assert outcome.ambiguous == ((0, 0), (0, 1), (1, 0), (1, 1))


def test_given_cells_choose_between_solutions():
    outcome = decide(one_in_each_line(2), AMPLE, given=[((0, 0), 0)])
    assert (outcome.verdict, outcome.solutions) == (Verdict.UNIQUE, (grid(".# #."),))
    assert decide(one_in_each_line(2), AMPLE, given=[((0, 0), 1), ((0, 1), 1)]).solutions == ()


def test_totals_that_differ_need_no_search():
    clues = Clues(((Run(1),),) * 40, ((Run(1),),) * 41)
    assert decide(clues, AMPLE).verdict is Verdict.NONE


@pytest.mark.parametrize("count", [6, 10])
def test_uniqueness_is_proven_where_probing_fails(count):
    outcome = decide(dominoes(count), AMPLE)
    assert (outcome.verdict, outcome.line_solvable) == (Verdict.UNIQUE, False)


@pytest.mark.parametrize(("colours", "fill"), [(1, 0.45), (3, 0.4)])
def test_a_random_grid_gets_two_true_solutions(colours, fill):
    clues = Clues.of(random_grid(Random(3), 32, 32, colours, fill))
    heard = []
    first, second = decide(clues, AMPLE, heard.append).solutions
    assert first != second
    assert Clues.of(first) == Clues.of(second) == clues
    assert any("undecided cells" in text for text in heard)


def test_lines_too_long_for_the_kernels_are_searched_too():
    assert decide(one_in_each_line(260), AMPLE).verdict is Verdict.MULTIPLE


@pytest.mark.parametrize("most_clauses", [sat.MOST_CLAUSES, 0])
def test_long_lines_get_a_proof_with_or_without_sat(monkeypatch, most_clauses):
    monkeypatch.setattr(sat, "MOST_CLAUSES", most_clauses)
    small = dominoes(5)
    wide = Clues(small.rows, small.columns + ((),) * 250)
    assert decide(wide, AMPLE).verdict is Verdict.UNIQUE


@pytest.mark.parametrize("looks", [0, 50, 250, 500])
def test_when_time_runs_out_in_any_phase_the_verdict_is_unknown(looks):
    clues = Clues.of(random_grid(Random(1), 60, 60, fill=0.25))
    outcome = decide(clues, looks, clock=itertools.count().__next__)
    assert (outcome.verdict, outcome.line_solvable) == (Verdict.UNKNOWN, False)
    assert looks <= outcome.seconds <= looks + 5


def test_small_puzzles_load_neither_numba_nor_numpy():
    script = """
import sys
from nonoroom.puzzle.clues import Clues
from nonoroom.solver.decide import decide
decide(Clues.of([[1] * 50] * 50), 200)
print(sorted({"numba", "numpy", "pysat"} & sys.modules.keys()))
decide(Clues.of([[row == column for row in range(19)] for column in range(19)]), 200)
print(sorted({"numba", "numpy"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"[]", b"[]"]


def test_knotty_has_two_solutions(public_puzzles):
    (puzzle,) = read_puzzles((public_puzzles / "survey/knotty.non").read_bytes(), "knotty.non")
    assert decide(puzzle.clues, AMPLE).verdict is Verdict.MULTIPLE
