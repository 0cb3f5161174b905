"""Making what people type safe to show beside other text."""

import re
import unicodedata

from nonoroom.protocol.errors import Code, Refused

# Format characters are dropped, except those that scripts and emoji are spelled with: the
# joiners, and the tags of subdivision flags.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Letters and symbols by their category, yet drawn as nothing.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# No script stacks more marks than this on one letter; taller stacks cover the lines around.
_MAX_MARKS = 5


def plain(text: str) -> str:
    """`text` on one line, without control characters or changes of direction."""
    kept: list[str] = []
    marks = 0
    for char in " ".join(unicodedata.normalize("NFC", text).split()):
        category = unicodedata.category(char)
        if category in ("Cc", "Cs") or (category == "Cf" and not _SPELLING.match(char)):
            continue
        marks = marks + 1 if category in ("Mn", "Me", "Cf") and ord(char) < 0xE0000 else 0
        if marks <= _MAX_MARKS and char not in _FILLERS:
            kept.append(char)
    return " ".join("".join(kept).split())


def typed(text: str, what: str, limit: int, setting: str) -> str:
    """`plain(text)`, checked as a `what` ("name") of at most `limit` characters.

    Raises:
        Refused: Nothing visible is left, or too much.
    """
    # Cleaning is slow on long text, and nothing that people type shrinks tenfold.
    cleaned = plain(text) if len(text) <= limit * 10 else text
    if len(cleaned) > limit:
        raise Refused(Code.TOO_LARGE, f"A {what} can have at most {limit} characters ({setting}).")
    if not any(unicodedata.category(char)[0] in "LNPS" or _is_new(char) for char in cleaned):
        raise Refused(Code.MALFORMED, f"A {what} needs at least one visible character.")
    return cleaned


def _is_new(char: str) -> bool:
    """Unassigned in this Python's tables, as recent emoji are."""
    return unicodedata.category(char) == "Cn"
