"""Grids and boards drawn as text.

`.` is blank, `x` a cross, `#` colour 1, and a digit that colour.
"""

from nonoroom.puzzle.grid import BLANK, CROSS
from nonoroom.puzzle.model import Puzzle

VALUES = {".": BLANK, "x": CROSS, "#": 1} | {str(digit): digit for digit in range(1, 10)}
SIGNS = {value: sign for sign, value in VALUES.items() if sign != "1"}
COLOURS = ("#ffffff", "#000000", "#d62828", "#1d6fd8", "#2a9d3f", "#f4b400", "#8e44ad")


def line(text):
    return tuple(VALUES[sign] for sign in text)


def grid(text):
    """Rows are separated by any white space."""
    return tuple(line(row) for row in text.split())


def drawn(rows):
    """The inverse of `grid`, with a space between rows."""
    return " ".join("".join(SIGNS[value] for value in row) for row in rows)


def puzzle(text, title=""):
    rows = grid(text)
    return Puzzle.from_grid(rows, COLOURS[: max(1, *map(max, rows)) + 1], title=title)
