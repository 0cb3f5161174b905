"""The Olšáks' `.mk`: height and width, the rows, a line with `#`, the columns."""

from contextlib import suppress

from nonoroom.puzzle.formats import nin
from nonoroom.puzzle.formats.clue_lines import counted_lines, plain_puzzle, sides_of
from nonoroom.puzzle.formats.decoding import first_and_rest, lines_of
from nonoroom.puzzle.formats.problems import Context, ReadError
from nonoroom.puzzle.model import Puzzle


def read(text: str, context: Context) -> Puzzle:
    header, body = first_and_rest(lines_of(text))
    height, width = sides_of(header, ("height", "width"), context)
    divider = next((index for index, line in enumerate(body) if "#" in line.text), None)
    if divider is None:
        # Then it may be a misnamed .nin. Its totals agree only if its header is in that order.
        with suppress(ReadError):
            return nin.read(text, context)
        cause = f"expected a line with # after the {height} row clues"
        raise ReadError(cause, header.number + min(height + 1, len(body)))
    return plain_puzzle(
        counted_lines(body[:divider], height, "row clues", header.number),
        counted_lines(body[divider + 1 :], width, "column clues", body[divider].number),
        context,
    )
