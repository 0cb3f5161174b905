"""What a command's argument can stand for: a file, standard input, a Tatham ID or a URL."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import typer

from nonoroom.app.limits import SettingError, puzzle_limits
from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.formats.problems import Warn
from nonoroom.puzzle.limits import PuzzleLimits
from nonoroom.puzzle.model import Puzzle

STANDARD_STREAM = "-"

_ID_OR_URL = re.compile(r"\s*(\d+(x\d+)?[:#]|https?://|[\w./]*\?nonogram/)", re.IGNORECASE)


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal spelled out, as in `\\x1b`."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


def print_warning(message: str) -> None:
    typer.echo(f"warning: {printable(message)}", err=True)


def print_error(message: str) -> None:
    typer.echo(f"error: {printable(message)}", err=True)


def limits_or_exit() -> PuzzleLimits:
    """The limits that the environment sets. A bad value ends the command with status 2."""
    try:
        return puzzle_limits()
    except SettingError as error:
        print_error(str(error))
        raise typer.Exit(2) from None


def name_of(argument: str) -> str:
    """What messages call a source. An ID can be thousands of characters long."""
    if argument == STANDARD_STREAM:
        return "standard input"
    return argument[:45] + "..." if len(argument) > 48 and _is_inline(argument) else argument


def read_source(
    argument: str, limits: PuzzleLimits, warn: Warn = print_warning
) -> Iterator[Puzzle | PuzzleError]:
    """Each puzzle that `argument` holds, or its error: at least one. A URL is never fetched."""
    from nonoroom.puzzle.formats.reading import read_each

    name = name_of(argument)
    try:
        data = _bytes_of(argument, most=max(limits.max_puzzle_bytes, limits.max_image_bytes) + 1)
    except OSError as error:
        yield PuzzleError(f"{name}: cannot be read: {(error.strerror or str(error)).lower()}")
    else:
        yield from read_each(data, name, limits, warn)


def _is_inline(argument: str) -> bool:
    # Unlike Path.exists, this does not raise when an ID is too long to be a file's name.
    return bool(_ID_OR_URL.match(argument)) and not os.path.exists(argument)  # noqa: PTH110


def _bytes_of(argument: str, most: int) -> bytes:
    """Reading stops just past the limit, so that a huge or endless source is refused at once."""
    if argument == STANDARD_STREAM:
        return sys.stdin.buffer.read(most)
    if _is_inline(argument):
        return os.fsencode(argument)
    with Path(argument).open("rb") as file:
        return file.read(most)
