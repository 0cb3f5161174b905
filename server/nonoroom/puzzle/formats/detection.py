"""Which format a text is in. Its content decides; the extension settles what that leaves open."""

import re
from enum import Enum, auto
from itertools import islice

from nonoroom.puzzle.formats.csv_grid import delimiter_of
from nonoroom.puzzle.formats.tatham import GAME_ID


class Format(Enum):
    NON = auto()
    XML = auto()
    OLSAK = auto()
    MK = auto()
    NIN = auto()
    CWD = auto()
    ONE_A_LINE = auto()
    """Tatham IDs and puzz.link URLs."""
    CSV = auto()
    TEXT = auto()


LINK = re.compile(r"\s*(https?://|[\w./-]*\?nonogram)", re.IGNORECASE)

_FLAGS = re.IGNORECASE | re.MULTILINE
_XML = re.compile(r"\s*<[?!a-z]", re.IGNORECASE)
_NON_KEY = re.compile(r"^[ \t]*(?:(rows|columns|width|height)[ \t:=\"0-9]*$|(goal)\b)", _FLAGS)
_SECTION = re.compile(r"^[ \t]*:", _FLAGS)
_DIVIDER = re.compile(r"^[ \t]*#[ \t]*$", _FLAGS)
_WRITTEN_LINE = re.compile(r"\S.*")
_SIDES = re.compile(r"([1-9][0-9]{0,8})[\s,;]+([1-9][0-9]{0,8})[\s,;]*")
_SIDE = re.compile(r"[1-9][0-9]{0,8}[\s,;]*")
_PAIR = re.compile(r"[0-9]*[\s,;]+[0-9]*")
_EMPTY_FIELD = re.compile(r"^[,;]|[,;][,;]", _FLAGS)
_INNER_BLANK = re.compile(r"\n[ \t]*\n[ \t]*\S")
_NUMBER_EXTENSIONS = {"mk": Format.MK, "nin": Format.NIN, "cwd": Format.CWD}
_LONGEST_SAMPLE = 5000


def detect(text: str, extension: str) -> Format:
    """`text` must not be blank. `extension` is in lower case, without its dot."""
    lines = [line[0].rstrip() for line in islice(_WRITTEN_LINE.finditer(text), _LONGEST_SAMPLE)]
    sections = len(list(islice(_SECTION.finditer(text), 2)))
    keys = {key[0].split()[0].lower() for key in islice(_NON_KEY.finditer(text), 8)}
    if _XML.match(text):
        return Format.XML
    # The free text above a .g file's clues can look like anything.
    if sections == 2 and (extension == "g" or len(keys) < 2):
        return Format.OLSAK
    if len(keys) >= 2:
        return Format.NON
    if GAME_ID.match(lines[0]) or LINK.match(lines[0]):
        return Format.ONE_A_LINE
    if numbers := _bare_numbers(text, lines, extension):
        return numbers
    if keys:
        return Format.NON
    if extension in ("csv", "tsv") and re.search(r'[,;\t"]', text):
        return Format.CSV
    if extension == "g" and sections:
        return Format.OLSAK
    return Format.CSV if delimiter_of(text) else Format.TEXT


def _bare_numbers(text: str, lines: list[str], extension: str) -> Format | None:
    """Tell .mk, .nin and .cwd from each other, and from a grid that is drawn in digits."""
    named = _NUMBER_EXTENSIONS.get(extension)
    even = len({len(line) for line in lines}) == 1
    binary = not re.search(r"[2-9#]", text)
    if _SIDES.fullmatch(lines[0]):
        header = lines[:1]
        found = Format.MK if named is Format.MK or _DIVIDER.search(text) else Format.NIN
    elif len(lines) > 1 and _SIDE.fullmatch(lines[0]) and _SIDE.fullmatch(lines[1]):
        header, found = lines[:2], Format.CWD
    else:
        # The header may be damaged, and then the named format's reader says how.
        return named if lines[0][0].isdecimal() and not (even and len(lines) > 1) else None

    declared = sum(map(int, re.findall(r"[0-9]+", " ".join(header))))
    counts_agree = len(lines) == len(header) + declared + (found is Format.MK)
    # A grid one or two cells wide can agree by chance. It has no blank line, or only pairs.
    if found is Format.CWD:
        narrow_grid = not named and not _INNER_BLANK.search(text)
    else:
        narrow_grid = all(map(_PAIR.fullmatch, lines)) and (declared < 6 or extension == "csv")
    if counts_agree and not narrow_grid:
        return found
    if named:
        return None if even and binary and len(lines) > 2 and len(lines[0]) > 2 else found
    return None if even or binary or _EMPTY_FIELD.search(text) else found
