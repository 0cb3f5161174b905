"""A quick guess, before any search, at how much of an artwork a grid can show."""

from typing import Final

import numpy as np
from PIL import Image

from nonoroom.pictures.artwork import Artwork

LEAST_PROMISE: Final = 0.12


def promise_of(artwork: Artwork) -> float:
    """The share of the artwork's contrast that is left when each cell is averaged.

    It is 1 for pixel art at its own size, about 0.7 for a solid icon, and near 0 for noise, or
    for lines far thinner than a cell.
    """
    height, width = (max(1, round(side / artwork.cell)) for side in artwork.values.shape)
    kept = whole = 0.0
    for value in range(len(artwork.palette)):
        plane = (artwork.values == value).astype(np.float32)
        cells = Image.fromarray(plane).resize((width, height), Image.Resampling.BOX)
        share = float(plane.mean())
        kept += float(np.var(cells))
        whole += share * (1 - share)
    return min(1.0, kept / whole) if whole else 1.0
