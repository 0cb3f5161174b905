"""From the bytes of an image file to upright 8-bit RGBA pixels."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from nonoroom.pictures.errors import ImageError
from nonoroom.pictures.svg import looks_like_svg, render_svg
from nonoroom.puzzle.limits import DEFAULT_LIMITS, PuzzleLimits

# Pillow knows many more, some through outside programs. Only these ever see a stranger's bytes.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_LARGEST_SIDE = 1600
_SVG_SIDE = 512


def decode_image(data: bytes, limits: PuzzleLimits = DEFAULT_LIMITS) -> Image.Image:
    """The image's first frame, scaled down if it is far larger than any grid needs.

    Raises:
        ImageError: The file is empty, damaged, of another kind, or passes a limit.
    """
    if not data:
        raise ImageError("the image file is empty")
    if len(data) > limits.max_image_bytes:
        raise ImageError(
            f"the image file is larger than {limits.max_image_bytes:,} bytes "
            "(NONOROOM_MAX_IMAGE_BYTES): save a smaller copy"
        )
    if looks_like_svg(data):
        return _decode_svg(data)
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that the limit here judges.
            warnings.simplefilter("ignore")
            return _decode_raster(data, limits)
    except ImageError:
        raise
    except UnidentifiedImageError:
        raise ImageError("the file is not a PNG, JPEG, WebP, GIF, BMP or SVG image") from None
    except Image.DecompressionBombError:
        raise _too_many_pixels(limits) from None
    except Exception as error:  # Pillow's decoders raise a dozen kinds for a damaged file.
        raise ImageError(f"the image is damaged: {error}") from None


def _decode_svg(data: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(render_svg(data, _SVG_SIDE))).convert("RGBA")
    box = image.getbbox()
    if box and max(box[2] - box[0], box[3] - box[1]) < _SVG_SIDE // 3:
        # A small drawing on a large page.
        return Image.open(io.BytesIO(render_svg(data, _LARGEST_SIDE))).convert("RGBA")
    return image


def _decode_raster(data: bytes, limits: PuzzleLimits) -> Image.Image:
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > limits.max_image_pixels:
        raise _too_many_pixels(limits)
    image.draft(None, (_LARGEST_SIDE // 2, _LARGEST_SIDE // 2))
    ImageOps.exif_transpose(image, in_place=True)
    image = _eight_bit(image).convert("RGBA")
    factor = -(-max(image.size) // _LARGEST_SIDE)
    return image.reduce(factor) if factor > 1 else image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Scale 16-bit grey down. Pillow's own conversion would clip all but the darkest to white."""
    if not image.mode.startswith("I"):
        return image
    deep = np.asarray(image)
    grey = Image.fromarray((deep >> 8).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(deep != image.info["transparency"]))
    return grey


def _too_many_pixels(limits: PuzzleLimits) -> ImageError:
    return ImageError(
        f"the image has more than {limits.max_image_pixels:,} pixels "
        "(NONOROOM_MAX_IMAGE_PIXELS): save a smaller copy"
    )
