import numpy as np
import pytest

from nonoroom.pictures.artwork import draw_artwork
from nonoroom.pictures.framing import best_framings
from nonoroom.pictures.likeness import Likeness, are_blobs
from nonoroom.pictures.make import Picture
from tests.drawing import grid
from tests.pictures.images import CRAB, blocks, encoded

EXACT = np.array([CRAB], dtype=np.uint8)


@pytest.fixture(scope="module")
def likeness():
    artwork = draw_artwork(Picture.read(encoded(blocks())).subject, 10, 1)
    return Likeness(artwork, best_framings(artwork, 1)[0])


def test_fidelity_counts_cells_and_overlap_counts_ink(likeness):
    grids = np.concatenate([EXACT, EXACT])
    grids[1, 0, :4] = (0, 0, 1, 1)
    ink = EXACT.sum()
    assert likeness.fidelity(grids) == pytest.approx([1, 76 / 80])
    assert likeness.overlap(grids) == pytest.approx([1, (ink - 2) / (ink + 2)], abs=0.01)


def test_a_negative_a_blank_and_a_solid_grid_are_unfaithful(likeness):
    grids = np.concatenate([EXACT, 1 - EXACT, EXACT * 0, EXACT | 1])
    assert likeness.are_faithful(grids).tolist() == [True, False, False, False]


def test_a_stray_speck_costs_more_than_a_cell_beside_the_ink(likeness):
    grids = np.concatenate([EXACT, EXACT])
    grids[0, 0, 4] = grids[1, 2, 4] = 1
    speck, bump = likeness.merit(grids)
    assert speck < bump


@pytest.mark.parametrize(
    ("drawing", "blob"),
    [
        ("##### #.#.# ##### #.#.# #####", True),
        ("#.... ##... ###.. ####. #####", True),
        ("#.#.# ##### #...# .#.#. ..#..", False),
        ("22222 2#2#2 33333 3#3#3 22222", False),
    ],
)
def test_a_blob_is_mostly_one_colour_or_has_one_run_a_line(drawing, blob):
    assert are_blobs(np.array([grid(drawing)], dtype=np.uint8)).tolist() == [blob]
