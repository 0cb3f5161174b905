from hypothesis import given, settings

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.propagation import solve_by_lines
from tests.drawing import drawn, grid
from tests.solver.enumeration import small_clues, solutions_of


@settings(max_examples=200)
@given(small_clues())
def test_line_logic_decides_only_what_every_solution_shares(clues):
    result = solve_by_lines(clues)
    solutions = solutions_of(clues)
    if result.solved:
        assert solutions == {result.grid}
    for solution in solutions:
        assert not result.contradiction
        expected = [list(row) for row in solution]
        for row, column in result.undecided:
            expected[row][column] = 0
        assert drawn(result.grid) == drawn(expected)


def test_a_colour_picture_is_solved():
    picture = grid(".222. 22222 .#.#. .###.")
    result = solve_by_lines(Clues.of(picture))
    assert result.solved
    assert result.grid == picture


def test_the_cells_that_lines_cannot_decide_are_named():
    result = solve_by_lines(Clues.of(grid("#... .#.. .... ..##")))
    assert not result.solved
    assert not result.contradiction
    assert {(0, 0), (0, 1), (1, 0), (1, 1)} <= set(result.undecided)


def test_clues_that_disagree_are_a_contradiction():
    result = solve_by_lines(Clues(Clues.of(grid("## ..")).rows, Clues.of(grid("#. #.")).columns))
    assert result.contradiction
    assert not result.solved
