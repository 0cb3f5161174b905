"""The many grids that one framing gives: by kernel, threshold, and care for thin features."""

import numpy as np
from PIL import Image

from nonoroom.pictures.artwork import Artwork
from nonoroom.pictures.framing import Framing
from nonoroom.pictures.masks import Bytes, Floats, Mask, dilate, thick_part

_KERNELS = (Image.Resampling.BOX, Image.Resampling.LANCZOS, Image.Resampling.NEAREST)
_THRESHOLDS = np.array([0.5, 0.42, 0.58, 0.34, 0.66], dtype=np.float32)
_FAINTEST_LINE = 0.3


class Sampler:
    """Draws an artwork's candidate grids, with all its ink `weight` cells wider to each side."""

    def __init__(self, artwork: Artwork, weight: float = 0.0) -> None:
        self._artwork = artwork
        self._margin = int(artwork.cell) + 1
        # Lanczos is slow on a large image, and five pixels a cell tell it all it can use.
        self._step = max(1, int(artwork.cell / 5))
        planes = artwork.planes
        if weight:
            radius, paper = max(1, round(weight * artwork.cell)), artwork.values == 0
            planes = tuple(
                np.maximum(plane, (dilate(plane > 127, radius) & paper) * np.uint8(255))
                for plane in planes
            )
        self._plain = [self._padded(plane) for plane in planes]
        self._bold = [self._padded(self._emboldened(plane)) for plane in planes]

    def grids(self, framing: Framing) -> Bytes:
        """Grids by candidate, row and column. Many are the same."""
        readings = [self._read(self._plain, framing, kernel) for kernel in _KERNELS]
        readings.append(self._read(self._bold, framing, Image.Resampling.BOX))
        strengths = np.stack(readings)
        inked = strengths.sum(axis=1)[:, None] >= _THRESHOLDS[:, None, None]
        grids = (inked * (strengths.argmax(axis=1)[:, None] + 1)).astype(np.uint8)
        grids = grids.reshape(-1, *grids.shape[2:])
        grids = np.concatenate([grids, _with_lines(grids, framing.shares)])
        grids = np.concatenate([grids, self._with_spots(grids, framing), _swept(grids, framing)])
        return self._mirrored(grids)

    def _emboldened(self, plane: Bytes) -> Bytes:
        """Dilate the features that are too thin to fill half a cell."""
        radius = max(1, round(self._artwork.cell / 4))
        ink = plane > 127
        thin = ink & ~dilate(thick_part(ink, radius), radius // 2)
        return np.maximum(plane, dilate(thin, max(1, radius * 2 // 3)) * np.uint8(255))

    def _padded(self, plane: Bytes) -> Image.Image:
        return Image.fromarray(np.pad(plane, self._margin)).reduce(self._step)

    def _read(self, planes: list[Image.Image], framing: Framing, kernel: int) -> Floats:
        left, right = (framing.columns[[0, -1]] + self._margin) / self._step
        top, bottom = (framing.rows[[0, -1]] + self._margin) / self._step
        size = (len(framing.columns) - 1, len(framing.rows) - 1)
        small = [plane.resize(size, kernel, (left, top, right, bottom)) for plane in planes]
        return np.array(small, dtype=np.float32) / np.float32(255)

    def _with_spots(self, grids: Bytes, framing: Framing) -> Bytes:
        """Give each spot the cell under its middle, however little of it the spot fills."""
        spotted = _swept(grids, framing)
        for value, row, column in spot_cells(self._artwork, framing):
            spotted[:, row, column] = value
        return spotted

    def _mirrored(self, grids: Bytes) -> Bytes:
        views = (grids, grids.swapaxes(1, 2))
        for view, mirrored in zip(views, self._artwork.mirrored, strict=True):
            half = view.shape[1] // 2
            if mirrored and half:
                view[:, -half:] = view[:, half - 1 :: -1]
        return grids


def spot_cells(artwork: Artwork, framing: Framing) -> list[tuple[int, int, int]]:
    """The value, row and column of each spot."""
    return [
        (
            spot.value,
            int(np.searchsorted(framing.rows[1:-1], spot.y)),
            int(np.searchsorted(framing.columns[1:-1], spot.x)),
        )
        for spot in artwork.spots
    ]


def line_cells(shares: Floats) -> Mask:
    """By value, row and column: the cells that best stand for a line thinner than two cells.

    A line that falls between two cells may fill neither by half, and break. It is known by
    standing out from what lies to both sides, and goes to the cell that holds more of it:

        shares  0  .35  .3   0
        line    .   #   .    .
    """
    lines = np.zeros(shares.shape, dtype=bool)
    for found, plane in ((lines, shares), (lines.swapaxes(1, 2), shares.swapaxes(1, 2))):
        padded = np.pad(plane, ((0, 0), (2, 2), (0, 0)))
        padded[0, :2] = padded[0, -2:] = 1
        far_up, up, down, far_down = (padded[:, i : i + plane.shape[1]] for i in (0, 1, 3, 4))
        standing = plane + np.where(up > down, up - down - far_up, down - up - far_down)
        found |= (plane > up) & (plane >= down) & (standing > _FAINTEST_LINE) & (plane > 0.2)
    return lines


def lone_cells(grids: Bytes) -> Mask:
    """The cells that none of their eight neighbours matches."""
    height, width = grids.shape[1:]
    padded = np.pad(grids, ((0, 0), (1, 1), (1, 1)))
    lone = np.ones(grids.shape, dtype=bool)
    for row, column in np.ndindex(3, 3):
        if (row, column) != (1, 1):
            lone &= grids != padded[:, row : row + height, column : column + width]
    return lone


def _with_lines(grids: Bytes, shares: Floats) -> Bytes:
    claims = line_cells(shares) * shares
    return np.where(claims.any(axis=0), claims.argmax(axis=0).astype(np.uint8), grids)


def _swept(grids: Bytes, framing: Framing) -> Bytes:
    """Give each lone cell the value that has most of it, after its own."""
    first, second = np.argsort(-framing.shares, axis=0, kind="stable")[:2].astype(np.uint8)
    solid = framing.shares.max(axis=0) > 0.85
    other = np.where((grids == first) & ~solid, second, first)
    return np.where(lone_cells(grids), other, grids)
