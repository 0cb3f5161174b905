"""The colours of a puzzle."""

import re
from typing import Final, TypeAlias

from nonoroom.puzzle.errors import PuzzleError

Palette: TypeAlias = tuple[str, ...]
"""`#rrggbb` for each cell value, so the background comes first."""

BLACK_ON_WHITE: Final[Palette] = ("#ffffff", "#000000")

_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


def hex_colour(text: str) -> str:
    """Spell three or six hex digits, with or without `#`, as `#rrggbb`.

    Raises:
        PuzzleError: `text` is no such colour.
    """
    match = _HEX.fullmatch(text.strip().lower())
    if match is None:
        raise PuzzleError(f"{text!r} is not a colour: expected 3 or 6 hex digits, such as #ff8800")
    digits = match[1]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def rgb(colour: str) -> tuple[int, int, int]:
    """The channels of `#rrggbb`, each 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue
