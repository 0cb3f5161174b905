"""Where the grid's lines fall on the artwork, to a fraction of a cell.

A grid that is moved or stretched a little can put its lines on the picture's own edges. Rows
and columns are placed independently, so a few dozen cuts of each give hundreds of framings.
"""

from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from nonoroom.pictures.artwork import Artwork
from nonoroom.pictures.masks import Bytes, Floats

Cuts: TypeAlias = NDArray[np.intp]
"""The pixel at which each line of cells starts, and the one at which the last ends."""

# How far, in cells, the grid may reach beyond the subject at each end.
_OVERHANGS = (0.0, 0.15, -0.15, 0.3, -0.3, 0.45)
_MOST_STRETCH = 0.1


@dataclass(frozen=True, slots=True, eq=False)
class Framing:
    """`shares[value, row, column]` is the part of that cell which has that value.

    `source_shares` is the same for the artwork's source, and `plain_shares` for as many cells
    laid over the source with no offset or stretch.
    """

    rows: Cuts
    columns: Cuts
    shares: Floats
    source_shares: Floats
    plain_shares: Floats

    @property
    def cell_area(self) -> float:
        height, width = self.shares.shape[1:]
        area = (self.rows[-1] - self.rows[0]) * (self.columns[-1] - self.columns[0])
        return float(area / (height * width))


def best_framings(artwork: Artwork, count: int) -> list[Framing]:
    """The framings whose cells are most nearly of one value each, best first."""
    height, width = artwork.values.shape
    colours = len(artwork.palette) - 1
    sums = _summed_areas(artwork.values, colours)
    ranked = []
    across = _cuts(width, artwork, artwork.mirrored[1])
    for rows, columns in product(_cuts(height, artwork, artwork.mirrored[0]), across):
        for one in rows:
            shares = _shares(sums, one, columns)
            blur = (1 - (shares**2).sum(axis=0)).mean(axis=(0, 2))
            # Of two framings that are as sharp, the one that distorts less is better.
            tall = (one[-1] - one[0]) / (len(one) - 1)
            wide = (columns[:, -1] - columns[:, 0]) / (columns.shape[1] - 1)
            stretch = np.abs(tall / wide - 1)
            costs = blur * (1 + 0.5 * stretch) + (stretch > _MOST_STRETCH)
            for best in np.argsort(costs, kind="stable")[:2]:
                ranked.append((costs[best], (one, columns[best]), (rows[0], columns[0])))
    ranked.sort(key=lambda entry: entry[0])
    source = sums if artwork.source is artwork.values else _summed_areas(artwork.source, colours)

    def shares_of(table: NDArray[np.int32], cuts: tuple[Cuts, Cuts]) -> Floats:
        return _shares(table, cuts[0], cuts[1][None])[:, :, 0]

    return [
        Framing(*cuts, shares_of(sums, cuts), shares_of(source, cuts), shares_of(source, plain))
        for _, cuts, plain in ranked[:count]
    ]


def _summed_areas(values: Bytes, colours: int) -> NDArray[np.int32]:
    """For each colour, how many of its pixels lie above and to the left of each corner."""
    sums = np.zeros((colours, values.shape[0] + 1, values.shape[1] + 1), dtype=np.int32)
    for value, plane in enumerate(sums, start=1):
        np.cumsum(np.cumsum(values == value, 0, np.int32), 1, out=plane[1:, 1:])
    return sums


def _cuts(pixels: int, artwork: Artwork, mirrored: bool) -> list[Cuts]:
    """The ways to cut one side, the plain one first, for each number of cells it may have."""
    exact = pixels / artwork.cell
    # An odd and an even number, since only one of them has a middle line.
    counts = {min(artwork.size, max(1, int(exact + extra + 1e-6))) for extra in (0, 1)}
    overhangs = [0.0] if artwork.photo else _OVERHANGS
    ends = [pair for pair in product(overhangs, repeat=2) if not mirrored or pair[0] == pair[1]]
    before, after = np.array(ends).T * min(artwork.cell, pixels)
    return [
        np.rint(np.linspace(-before, pixels + after, count + 1, axis=1)).astype(np.intp)
        for count in sorted(counts)
    ]


def _shares(sums: NDArray[np.int32], rows: Cuts, columns: Cuts) -> Floats:
    """Shares by value, row, way of cutting the columns, and column, from summed-area tables."""
    bands = np.diff(sums[:, np.clip(rows, 0, sums.shape[1] - 1)], axis=1)
    counts = np.diff(bands[:, :, np.clip(columns, 0, sums.shape[2] - 1)])
    areas = np.maximum(np.diff(rows)[:, None, None] * np.diff(columns), 1)
    ink = counts.astype(np.float32) / areas.astype(np.float32)
    return np.concatenate([1 - ink.sum(axis=0, keepdims=True), ink])
