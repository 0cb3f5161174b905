import numpy as np
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays
from hypothesis.strategies import integers

from nonoroom.pictures.masks import dilate, regions_of

MASKS = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=9))


@given(MASKS, integers(0, 10))
def test_dilating_reaches_exactly_the_pixels_within_the_radius(mask, radius):
    expected = np.zeros_like(mask)
    for row, column in np.argwhere(mask):
        top, left = max(0, row - radius), max(0, column - radius)
        expected[top : row + radius + 1, left : column + radius + 1] = True
    assert (dilate(mask, radius) == expected).all()


@given(MASKS)
def test_regions_are_those_that_flooding_finds(mask):
    left, expected = mask.copy(), []
    while left.any():
        flood = np.zeros_like(mask)
        flood[tuple(np.argwhere(left)[0])] = True
        while ((grown := dilate(flood, 1) & mask) != flood).any():
            flood = grown
        cells = np.argwhere(flood)
        expected.append((len(cells), *cells.min(axis=0), *cells.max(axis=0) + 1))
        left &= ~flood
    found = [(r.area, r.top, r.left, r.bottom, r.right) for r in regions_of(mask)]
    assert sorted(found) == sorted(expected)
