"""Read puzzles from the bytes of a file, in whichever format they are."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial

from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.formats import non, webpbn
from nonoroom.puzzle.formats.decoding import decode
from nonoroom.puzzle.formats.problems import Context, PuzzleWarning, ReadError, Warn, past_limit
from nonoroom.puzzle.limits import DEFAULT_LIMITS, PuzzleLimits
from nonoroom.puzzle.model import Puzzle


def _issue_warning(message: str) -> None:
    warnings.warn(message, PuzzleWarning, stacklevel=2)


def read_puzzles(
    data: bytes, name: str, limits: PuzzleLimits = DEFAULT_LIMITS, warn: Warn = _issue_warning
) -> list[Puzzle]:
    """Every puzzle in `data`: at least one. `name` goes into messages and hints at the format.

    Raises:
        PuzzleError: A puzzle cannot be read. The message has the file, the line and the cause.
    """
    puzzles = []
    for entry in read_each(data, name, limits, warn):
        if isinstance(entry, PuzzleError):
            raise entry
        puzzles.append(entry)
    return puzzles


def read_each(
    data: bytes, name: str, limits: PuzzleLimits = DEFAULT_LIMITS, warn: Warn = _issue_warning
) -> Iterator[Puzzle | PuzzleError]:
    """Like `read_puzzles`, but a bad puzzle in a pack gives its error in its place."""
    context = Context(limits, lambda message: warn(f"{name}: {message}"))
    try:
        for read in _readers(data, name, context):
            try:
                yield read()
            except ReadError as error:
                yield _located(error, name)
    except ReadError as error:
        yield _located(error, name)


def _readers(data: bytes, name: str, context: Context) -> list[Callable[[], Puzzle]]:
    if len(data) > context.limits.max_puzzle_bytes:
        raise ReadError(past_limit("the file's size in bytes", context.limits, "max_puzzle_bytes"))
    text = decode(data)
    if text.lstrip().startswith("<"):
        return [partial(webpbn.read, part, context) for part in webpbn.split(text)]
    return [partial(non.read, part, context) for part in non.split(text)]


def _located(error: ReadError, name: str) -> PuzzleError:
    place = name if error.line is None else f"{name}, line {error.line}"
    return PuzzleError(f"{place}: {error}")
