"""`drawings.txt`: puzzles too small for any icon, drawn cell by cell.

Each has its name, then its rows. A letter is a filled cell and names its colour in the reveal.
"""

from typing import Final

from bank.entries import FOLDER
from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import grid_of
from nonoroom.puzzle.model import Puzzle, Reveal

COLOURS: Final = {
    "red": "#d23c44",
    "orange": "#e0701a",
    "yellow": "#d99a0b",
    "green": "#2f9147",
    "teal": "#0f8f86",
    "blue": "#1f6fd0",
    "violet": "#6b4fd0",
    "pink": "#dd5590",
    "nut": "#8d5a33",
    "slate": "#4d5d73",
}
"""The tints of the list. No two start with the same letter."""


def drawing(name: str, in_colour: bool) -> Puzzle:
    """Raises `LookupError` if there is no such drawing."""
    blocks = (FOLDER / "drawings.txt").read_text(encoding="utf-8").split("\n\n")
    drawings = {title: rows for title, *rows in map(str.split, blocks)}
    if name not in drawings:
        raise LookupError(f"drawings.txt has no drawing named {name!r}")
    rows = drawings[name]
    used = [colour for colour in COLOURS if colour[0] in "".join(rows)]
    signs = "." + "".join(colour[0] for colour in used)
    coloured = grid_of(map(signs.index, row) for row in rows)
    palette = ("#ffffff", *(COLOURS[colour] for colour in used))
    if in_colour:
        return Puzzle.from_grid(coloured, palette)
    goal = grid_of((value > 0 for value in row) for row in coloured)
    return Puzzle(Clues.of(goal), goal=goal, reveal=Reveal(coloured, palette))
