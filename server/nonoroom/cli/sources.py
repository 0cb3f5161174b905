"""What a command's argument can stand for: a file, standard input, a Tatham ID or a URL."""

import sys
from collections.abc import Iterator
from typing import Annotated, TypeAlias

import typer

from nonoroom.app import files
from nonoroom.app.limits import SettingError, puzzle_limits
from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.formats.problems import Warn
from nonoroom.puzzle.limits import PuzzleLimits
from nonoroom.puzzle.model import Puzzle

STANDARD_STREAM = "-"


def _positive(seconds: float) -> float:
    if not seconds > 0:
        raise typer.BadParameter("give a number of seconds above 0")
    return seconds


Timeout: TypeAlias = Annotated[
    float,
    typer.Option(metavar="S", callback=_positive, help="Seconds to spend on solving each puzzle."),
]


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
    """What messages call a source."""
    return "standard input" if argument == STANDARD_STREAM else files.name_of(argument)


def read_source(
    argument: str, limits: PuzzleLimits, warn: Warn = print_warning
) -> Iterator[Puzzle | PuzzleError]:
    """Each puzzle that `argument` holds, or its error: at least one. A URL is never fetched."""
    from nonoroom.puzzle.formats.reading import read_each

    if argument != STANDARD_STREAM:
        return files.load(argument, limits, warn)
    return read_each(files.read_bounded(sys.stdin.buffer, limits), name_of(argument), limits, warn)
