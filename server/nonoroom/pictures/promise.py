"""A quick guess, before any search, at how much of an image a grid can show."""

import numpy as np
from PIL import Image

from nonoroom.pictures.artwork import Artwork
from nonoroom.pictures.subject import Subject

_LEAST = 0.1
# A drawing's outline may carry it. A photograph that keeps so little is only texture.
_LEAST_FOR_A_PHOTO = 0.35


def promise_of(subject: Subject, artwork: Artwork) -> float:
    """The share of the contrast between ink and paper that is left when each cell is averaged.

    It is 1 for pixel art at its own size, about 0.7 for a solid icon, and near 0 for noise.
    """
    values = subject.tone > 127 if subject.photo else artwork.values
    height, width = (max(1, round(side / artwork.cell)) for side in values.shape)
    # A subject that all but fills its box has its contrast at the box's edge.
    kept = whole = 0.01
    for value in range(int(values.max()) + 1):
        plane = (values == value).astype(np.float32)
        cells = Image.fromarray(plane).resize((width, height), Image.Resampling.BOX)
        kept += float(np.asarray(cells).var())
        whole += float(np.var(plane))
    return min(1.0, kept / whole)


def is_hopeless(subject: Subject, promise: float) -> bool:
    return promise < (_LEAST_FOR_A_PHOTO if subject.photo else _LEAST)
