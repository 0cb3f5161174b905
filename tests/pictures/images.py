"""Images drawn for the tests."""

import io

import numpy as np
from PIL import Image, ImageDraw

from tests.drawing import grid

CRAB = grid("""
    ##......##
    #.#....#.#
    ###....###
    .#.####.#.
    .########.
    ..#.##.#..
    ..######..
    .#.#..#.#.
""")


def encoded(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def blocks(rows=CRAB, ink="black", ground="white", mode="RGB", cell=16, margin=24):
    size = (len(rows[0]) * cell + 2 * margin, len(rows) * cell + 2 * margin)
    image = Image.new(mode, size, ground)
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            if value:
                left, top = margin + column * cell, margin + row * cell
                image.paste(ink, (left, top, left + cell, top + cell))
    return image


def rabbit(fur="black", eyes="white", nose="white", ground="white", wink=False):
    """A symmetric head with two long ears, whose eyes are smaller than a cell at size 15."""
    image = Image.new("RGBA", (300, 340), ground)
    pen = ImageDraw.Draw(image)
    pen.ellipse((40, 140, 259, 319), fur)
    for left in (70, 175):
        pen.ellipse((left, 20, left + 54, 190), fur)
    for left in (100,) if wink else (100, 183):
        pen.ellipse((left, 205, left + 16, 221), eyes)
    pen.rectangle((125, 255, 174, 280), nose)
    return image


def disc():
    image = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 20, 180, 180), "black")
    return image


def strokes(*lines, width):
    image = Image.new("L", (400, 400), "white")
    for line in lines:
        ImageDraw.Draw(image).line(line, "black", width)
    return encoded(image)


def diagonal():
    """At size 20 its runs are too short for line logic to start, however it is drawn."""
    return strokes([(20, 380), (380, 20)], width=24)


def noise(side):
    return encoded(
        Image.fromarray(np.random.default_rng(1).integers(0, 256, (side, side), np.uint8))
    )


def svg(body, attributes=""):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" {attributes}>{body}</svg>'
    ).encode()
