"""How well grids show their artwork. Every function takes a stack of grids at once."""

from typing import Final

import numpy as np

from nonoroom.pictures.artwork import Artwork
from nonoroom.pictures.framing import Framing
from nonoroom.pictures.masks import Bytes, Floats, Mask
from nonoroom.pictures.sampling import line_cells, lone_cells, spot_cells

LEAST_FIDELITY: Final = 0.7
BLOB_FILL: Final = 0.7
BLOB_RUNS: Final = 1.2

# What each flaw costs, in units of overlap. Chosen by looking at contact sheets of icons.
_LOST_LINES = 0.25
_LOST_SPOTS = 0.12
_SPECK = 1.5
_TOPOLOGY = 0.07
_LOPSIDED = 0.8
_NUB = 0.25
_BROKEN_MIRROR = 0.015
_EMPTY_EDGE = 0.3


class Likeness:
    """Judges the grids of one framing."""

    def __init__(self, artwork: Artwork, framing: Framing) -> None:
        self.framing = framing
        self._artwork = artwork
        shares = framing.shares
        self._spots = np.array(spot_cells(artwork, framing), dtype=np.intp).reshape(-1, 3).T
        self._lines = line_cells(shares) * shares
        # By value: the cells where a lone one is no speck, because the artwork has it too.
        self._rightly_lone = (shares > 0.85).astype(np.float32)
        self._rightly_lone[:, self._spots[1], self._spots[2]] = 1
        # Cells whose mirror images look the same: a cat's face, though its tail is to one side.
        self._twins = np.abs(shares - shares[:, :, ::-1]).max(axis=0) < 0.15
        self.mirrored = artwork.mirrored[1]

    def fidelity(self, grids: Bytes) -> Floats:
        """The share of cells that have the value which most of their pixels have."""
        return _agreement(self.framing.source_shares, grids)

    def are_faithful(self, grids: Bytes) -> Mask:
        """Whether each grid has ink and enough fidelity, also without the help of its framing."""
        least = np.minimum(self.fidelity(grids), _agreement(self.framing.plain_shares, grids))
        faithful: Mask = (least >= LEAST_FIDELITY) & grids.any(axis=(1, 2))
        return faithful

    def overlap(self, grids: Bytes) -> Floats:
        """The area where grid and image have the same ink, over the area where either has any."""
        return self._overlap(self._artwork.source, self.framing.source_shares, grids)

    def _overlap(self, values: Bytes, shares: Floats, grids: Bytes) -> Floats:
        ink = max(1, int(np.count_nonzero(values))) / self.framing.cell_area
        inked = grids > 0
        same = _per_grid(_picked(shares, grids) * inked)
        either = np.float32(ink) + _per_grid(shares[0] * inked)
        return np.minimum(same / either, np.float32(1))

    def merit(self, grids: Bytes) -> Floats:
        """Overlap, less the flaws that overlap hardly notices and the eye notices first."""
        cells = grids[0].size
        lines = float(self._lines.max(axis=0).sum())
        lost_lines = (lines - _per_grid(_picked(self._lines, grids))) / (lines + cells**0.5)
        values, rows, columns = self._spots
        lost_spots = (grids[:, rows, columns] != values).sum(axis=1) / (len(values) + 1)
        specks = _per_grid(lone_cells(grids) & (_picked(self._rightly_lone, grids) == 0))
        lopsided = _per_grid((grids != grids[:, :, ::-1]) & self._twins)
        broken_mirror = self.mirrored & (grids != grids[:, :, ::-1]).any(axis=(1, 2))
        broken = np.abs(_topology(grids > 0) - self._artwork.topology)
        flaws = (
            _LOST_LINES * lost_lines
            + _LOST_SPOTS * lost_spots
            + (_SPECK * specks + _LOPSIDED * lopsided + _NUB * _nubs(grids)) / cells
            + _TOPOLOGY * broken / (broken + 3 + abs(self._artwork.topology) / 2)
            + _BROKEN_MIRROR * broken_mirror
            + _EMPTY_EDGE * _empty_edges(grids)
        )
        overlap = self._overlap(self._artwork.values, self.framing.shares, grids)
        merit: Floats = (overlap - flaws).astype(np.float32)
        return merit


def are_blobs(grids: Bytes) -> Mask:
    """Whether each grid is mostly one colour, or has hardly more than one run a line."""
    height, width = grids.shape[1:]
    fill = np.max([_per_grid(grids == value) for value in range(1, int(grids.max()) + 2)], axis=0)
    runs = sum(
        _per_grid((np.diff(grids, axis=axis, prepend=0) != 0) & (grids > 0)) for axis in (1, 2)
    )
    blobs: Mask = (fill > BLOB_FILL * height * width) | (runs < BLOB_RUNS * (height + width))
    return blobs


def _agreement(shares: Floats, grids: Bytes) -> Floats:
    return _per_grid(_picked(shares, grids) >= shares.max(axis=0)) / np.float32(grids[0].size)


def _picked(by_value: Floats, grids: Bytes) -> Floats:
    """For each cell of each grid, the entry of `by_value` for the value that it has."""
    cells = grids[0].size
    picked: Floats = by_value.take(
        grids * np.intp(cells) + np.arange(cells).reshape(grids[0].shape)
    )
    return picked


def _per_grid(cells: Floats | Mask) -> Floats:
    totals: Floats = cells.reshape(len(cells), -1).sum(axis=1, dtype=np.float32)
    return totals


def _topology(ink: Mask) -> Floats:
    """Pieces less holes, by Euler's formula: the filled squares' corners - sides + faces."""
    padded = np.pad(ink, ((0, 0), (1, 1), (1, 1)))
    level = padded[:, 1:] | padded[:, :-1]
    upright = padded[:, :, 1:] | padded[:, :, :-1]
    corners = level[:, :, 1:] | level[:, :, :-1]
    return _per_grid(corners) - _per_grid(level) - _per_grid(upright) + _per_grid(ink)


def _nubs(grids: Bytes) -> Floats:
    """How many cells stick out of a straight edge, as the points of a plus-shaped eye do."""
    padded = np.pad(grids, ((0, 0), (1, 1), (1, 1)))
    count = np.zeros(len(grids), dtype=np.float32)
    for turns in range(4):
        view = np.rot90(padded, turns, axes=(1, 2))
        cell, level, below = view[:, 1:-1, 1:-1], view[:, 1:-1], view[:, 2:]
        free = (cell != view[:, :-2, 1:-1]) & (cell != level[..., :-2]) & (cell != level[..., 2:])
        rooted = (cell == below[..., :-2]) & (cell == below[..., 1:-1]) & (cell == below[..., 2:])
        count += _per_grid(free & rooted)
    return count


def _empty_edges(grids: Bytes) -> Floats:
    edges = (grids[:, 0], grids[:, -1], grids[:, :, 0], grids[:, :, -1])
    count: Floats = np.sum([~edge.any(axis=1) for edge in edges], axis=0, dtype=np.float32)
    return count
