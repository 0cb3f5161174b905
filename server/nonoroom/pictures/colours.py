"""Colour as the eye measures it (CIELAB), and the choice of a few colours for many pixels."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nonoroom.pictures.masks import Bytes, Floats

# Linear sRGB to XYZ, each row divided by the D65 white point.
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
_MOST_SHADES = 400


def shade_of(pixels: Bytes) -> NDArray[np.intp]:
    """Each RGB pixel's index in `shades()`: five bits a channel."""
    coarse = (pixels >> 3).astype(np.intp)
    return coarse[..., 0] << 10 | coarse[..., 1] << 5 | coarse[..., 2]


@cache
def shades() -> Floats:
    """Lightness (0 to 100), green-red and blue-yellow of every shade."""
    srgb = np.indices((32, 32, 32)).reshape(3, -1).T / 31
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    xyz = np.einsum("ij,nj->in", _TO_XYZ, linear)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1).astype(np.float32)


def lab_of(pixels: ArrayLike) -> Floats:
    return shades()[shade_of(np.asarray(pixels, dtype=np.uint8))]


def distance(first: Floats, second: Floats) -> Floats:
    """How different two CIELAB colours look: 2 is barely seen, 100 is black against white."""
    difference = first - second
    result: Floats = np.sqrt(np.einsum("...i,...i->...", difference, difference))
    return result


def choose_colours(pixels: Bytes, most: int, apart: float) -> Bytes:
    """Up to `most` colours of `pixels` (n × 3), at least `apart` from one another.

    Each in turn is the one that takes most error away. A shade counts by the square root of
    its area, so that two black eyes outweigh a third shade of a large yellow face.
    """
    index = shade_of(pixels)
    counts = np.bincount(index)
    common = np.argsort(-counts, kind="stable")[:_MOST_SHADES]
    common = common[counts[common] >= max(1, min(counts.max(), len(pixels) // 2500))]
    means = np.stack([np.bincount(index, channel)[common] for channel in pixels.T], axis=1)
    lab = shades()[common]
    between = distance(lab[:, None], lab[None])
    weights = np.sqrt(counts[common])
    chosen = [int((np.minimum(between, apart) * counts[common]).sum(axis=1).argmin())]
    while len(chosen) < most:
        error = between[chosen].min(axis=0)
        gains = (np.maximum(error - between, 0) * weights).sum(axis=1) * (error >= apart)
        if not gains.any():
            break
        chosen.append(int(gains.argmax()))
    colours: Bytes = np.rint(means[chosen] / counts[common][chosen, None]).astype(np.uint8)
    return colours


def posterised(pixels: Bytes) -> Bytes:
    """A photograph's pixels as a list, with so few shades that a small red thing has its own."""
    return (pixels.reshape(-1, 3) >> 4) * np.uint8(17)


def nearest_colour(pixels: Bytes, colours: Bytes) -> Bytes:
    """For each pixel, the index of the closest of `colours`."""
    index = shade_of(pixels)
    used = np.flatnonzero(np.bincount(index.ravel()))
    closest = np.zeros(len(shades()), dtype=np.uint8)
    closest[used] = distance(shades()[used, None], lab_of(colours)[None]).argmin(axis=1)
    return closest[index]


def hex_of(colour: ArrayLike) -> str:
    return "#" + bytes(np.rint(np.asarray(colour)).astype(np.uint8)).hex()
