import random

import numpy as np

from nonoroom.pictures.repair import Repair, Repairer, repair_grid, undecided_cells
from tests.drawing import grid
from tests.pictures.images import CRAB

SWITCH = grid("###### #....# #.#..# #..#.# #....# ######")


def test_a_solvable_grid_is_left_alone():
    assert repair_grid(CRAB) == Repair(CRAB, ())


def test_one_ambiguity_takes_one_flip_of_an_undecided_cell():
    (flip,) = repair_grid(SWITCH).flips
    assert flip in undecided_cells(SWITCH)


def test_the_flip_that_costs_least_is_preferred():
    for cheap in undecided_cells(SWITCH):

        def costs(_, flips, cheap=cheap):
            return [float(flip[:2] != cheap) for flip in flips]

        assert Repairer(50).repair(SWITCH, costs).flips == (cheap,)


def test_ambiguities_far_apart_take_a_flip_each():
    rows = np.ones((12, 12), dtype=int)
    rows[:6, :6] = rows[6:, 6:] = SWITCH
    assert len(repair_grid(tuple(map(tuple, rows.tolist()))).flips) == 2


def test_a_grid_under_85_percent_solved_is_not_repaired():
    assert repair_grid(tuple(map(tuple, np.eye(10, dtype=int).tolist()))) is None


def test_one_cell_then_pairs_in_a_line_then_other_pairs_then_decided_neighbours():
    tangle, kinds = undecided_cells(SWITCH), []

    def never_better(trial):
        cells = [tuple(cell) for cell in np.argwhere(np.array(trial) != SWITCH).tolist()]
        if len(cells) == 2:
            kinds.append("in line" if np.equal(*cells).any() else "apart")
        else:
            kinds.append("single" if cells[0] in tangle else "beside")
        return tangle

    repairer = Repairer(500, never_better)
    assert repairer.repair(SWITCH, lambda _, flips: [0] * len(flips), tangle) is None
    assert kinds == ["single"] * 4 + ["in line"] * 4 + ["apart"] * 2 + ["beside"] * 8


def test_every_repair_is_solvable_and_reports_exactly_its_flips():
    chance, repaired = random.Random(1), 0
    for values in [(0, 0, 1, 1, 1), (0, 0, 1, 1, 2)] * 40:
        rows = tuple(tuple(chance.choices(values, k=9)) for _ in range(8))
        if repair := repair_grid(rows):
            changed = np.argwhere(np.array(rows) != repair.grid).tolist()
            assert [list(cell) for cell in repair.flips] == changed
            assert not undecided_cells(repair.grid)
            repaired += bool(changed)
    assert repaired > 10
