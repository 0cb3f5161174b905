"""From bytes to numbered lines, however the file was saved."""

import codecs
import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from nonoroom.puzzle.formats.problems import Context, ReadError, past_limit

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")
_BINARY = re.compile(r"[\x00-\x06]")
# A CRLF file that was converted once more has CR CR LF. The lookbehind keeps the search linear.
_LINE_END = re.compile(r"(?<!\r)\r\r\n|\r\n?")
# Byte-order marks of joined files, zero-width spaces, emoji selectors and DOS's end of file.
_INVISIBLE = re.compile("[\ufeff\u200b\ufe0e\ufe0f\x1a]")
_ENTITY = re.compile(r"&#?\w{1,32};")
# Room for a row's clue, a column's, blank lines, and a goal that is wrapped.
_LINES_A_ROW = 64


class Line(NamedTuple):
    number: int
    text: str

    @property
    def blank(self) -> bool:
        return not self.text.strip()


def decode(data: bytes) -> str:
    """The text of a file, with `\\n` ending each line.

    Raises:
        ReadError: The file is not text.
    """
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding, "replace" if encoding == "cp1252" else "strict")
    except UnicodeError:
        raise ReadError(f"the file is damaged: it is not valid {encoding.upper()}") from None
    if _BINARY.search(text):
        raise ReadError("the file is neither text nor a PNG, GIF, BMP or PBM image")
    return _INVISIBLE.sub("", _LINE_END.sub("\n", text)).replace("\xa0", " ")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero that accompanies each ASCII character.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if even != odd and min(even, odd) * 8 < max(even, odd) > len(data[:4096]) // 32:
        return "utf-16-be" if even > odd else "utf-16-le"
    # UTF-8 goes before what XML declares: editors change the bytes and leave the declaration.
    declared = _DECLARED_ENCODING.match(data)
    candidates = ["utf-8"]
    if declared and not declared[1].lower().startswith((b"utf", b"iso-8859-1", b"latin")):
        candidates.append(declared[1].decode())
    for encoding in candidates:
        with suppress(ValueError, LookupError):
            data.decode(encoding)
            return encoding
    return "cp1252"


def lines_of(text: str, context: Context, first: int = 1) -> list[Line]:
    """The lines of one puzzle, numbered from `first`. Far too many are refused unread."""
    count = text.count("\n")
    if count > _LINES_A_ROW * context.limits.max_solve_side:
        what = f"the height of a puzzle of {count:,} lines"
        raise ReadError(past_limit(what, context.limits, "max_solve_side"), first)
    return [Line(*pair) for pair in enumerate(text.removesuffix("\n").split("\n"), start=first)]


def without_blanks(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if not line.blank]


def first_and_rest(lines: Sequence[Line]) -> tuple[Line, Sequence[Line]]:
    """The first line that is not blank, and every line after it."""
    for index, line in enumerate(lines):
        if not line.blank:
            return line, lines[index + 1 :]
    raise ReadError("the file ends before its clues", lines[-1].number if lines else 1)


def unescape(text: str) -> str:
    """Expand HTML entities. Only whole ones, so that `R&D&copy` stays as it is."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def one_line(text: str) -> str:
    """A title or a name with its white space tidied and no control characters."""
    kept = (
        " " if unicodedata.category(sign) in ("Cc", "Cs") or sign in "\ufffe\uffff" else sign
        for sign in text
    )
    return " ".join("".join(kept).split())
