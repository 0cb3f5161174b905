"""Shape operations on masks: growing, shrinking, and finding connected regions."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Mask: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.float32]


def dilate(mask: Mask, radius: int) -> Mask:
    """Grow `mask` by `radius` pixels to every side."""
    grown = mask.copy()
    for view in (grown, grown.T):
        reached = 0
        while reached < radius:
            step = min(reached + 1, radius - reached)
            view[step:] |= view[:-step].copy()
            view[:-step] |= view[step:].copy()
            reached += step
    return grown


def erode(mask: Mask, radius: int) -> Mask:
    """Shrink `mask` by `radius` pixels, also from the image's edge."""
    return ~dilate(np.pad(~mask, 1, constant_values=True), radius)[1:-1, 1:-1]


def thick_part(mask: Mask, radius: int) -> Mask:
    """What is left of `mask` without the parts that are at most two radii wide."""
    return dilate(erode(mask, radius), radius)


@dataclass(slots=True)
class Region:
    """Connected pixels: how many, and the box around them, ends excluded."""

    area: int
    top: int
    left: int
    bottom: int
    right: int

    def absorb(self, other: "Region") -> None:
        self.area += other.area
        self.top, self.bottom = min(self.top, other.top), max(self.bottom, other.bottom)
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)


def regions_of(mask: Mask) -> list[Region]:
    """The regions of `mask`, where pixels that meet at a corner are connected."""
    rows, edges = np.nonzero(np.diff(mask, prepend=False, append=False))
    runs = list(zip(rows[::2].tolist(), edges[::2].tolist(), edges[1::2].tolist(), strict=True))
    parents = list(range(len(runs)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    above = 0
    for index, (row, start, end) in enumerate(runs):
        while (runs[above][0], runs[above][2]) < (row - 1, start):
            above += 1
        touching = above
        while runs[touching][0] == row - 1 and runs[touching][1] <= end:
            parents[root(touching)] = root(index)
            touching += 1

    found: dict[int, Region] = {}
    for index, (row, start, end) in enumerate(runs):
        run = Region(end - start, row, start, row + 1, end)
        whole = found.setdefault(root(index), run)
        if whole is not run:
            whole.absorb(run)
    return list(found.values())
