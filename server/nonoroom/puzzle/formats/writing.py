"""Write puzzles as the bytes of a file."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Final

from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.formats import non, pixels, svg, text_grid, webpbn
from nonoroom.puzzle.model import Puzzle

FORMATS: Final = ("non", "xml", "txt", "png", "svg")

PACK_FORMATS: Final = ("non", "xml")
"""These can hold several puzzles in one file."""

PICTURE_FORMATS: Final = ("txt", "png")
"""These hold the picture and no clues, so they need a puzzle with a goal."""


def format_of(filename: str) -> str:
    """The format that a file's extension asks for.

    Raises:
        PuzzleError: No format that can be written has that extension.
    """
    extension = PurePath(filename).suffix.lower().removeprefix(".")
    if extension == "nonpack":
        return "non"
    if extension not in FORMATS:
        choices = ", ".join(f".{format}" for format in FORMATS)
        raise PuzzleError(f"{filename}: cannot be written: the name must end in one of {choices}")
    return extension


def check_format(format: str) -> None:
    if format not in FORMATS:
        raise PuzzleError(f"cannot write {format!r}: the formats are {', '.join(FORMATS)}")


def write_puzzle(puzzle: Puzzle, format: str) -> bytes:
    """`puzzle` in one of `FORMATS`.

    Raises:
        PuzzleError: The format is unknown, or cannot hold this puzzle.
    """
    return write_puzzles([puzzle], format)


def write_puzzles(puzzles: Sequence[Puzzle], format: str) -> bytes:
    """Like `write_puzzle`. More than one puzzle needs one of `PACK_FORMATS`."""
    check_format(format)
    for puzzle in puzzles:
        if puzzle.clues.colours >= len(puzzle.palette):
            raise PuzzleError(
                f"the puzzle uses colour {puzzle.clues.colours}, so its palette needs "
                f"{puzzle.clues.colours + 1} entries with the background, not {len(puzzle.palette)}"
            )
    if format in PACK_FORMATS:
        return non.write(puzzles) if format == "non" else webpbn.write(puzzles)
    if len(puzzles) != 1:
        raise PuzzleError(f"a .{format} file holds one puzzle, not {len(puzzles)}")
    (puzzle,) = puzzles
    if format == "svg":
        return svg.write(puzzle)
    if puzzle.goal is None:
        raise PuzzleError(f"a .{format} file holds the picture, so solve the puzzle first")
    return text_grid.write(puzzle.goal) if format == "txt" else pixels.write(puzzle, puzzle.goal)
