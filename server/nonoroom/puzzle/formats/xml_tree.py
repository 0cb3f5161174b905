"""XML as puzzle programs write it, parsed without fetching or expanding anything."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from nonoroom.puzzle.formats.problems import ReadError

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>\n]*\?>", re.IGNORECASE)
_CDATA_OR_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(#?\w{1,32};)?", re.DOTALL)
_FREE_TEXT = re.compile(r"(<(title|description|author|copyright)>)((?:(?!<\2>).){0,400}?)(?=</\2>)")
_DEEPEST = 100


@dataclass(slots=True)
class Element:
    """Tags and attribute names are in lower case, without a namespace."""

    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def text_of(self, tag: str) -> str:
        return next((child.text for child in self.all(tag)), "")

    def word(self, attribute: str, default: str = "") -> str:
        """An attribute that is a keyword or a name, so that its letter case does not count."""
        return self.attributes.get(attribute, "").strip().lower() or default


def parse(text: str, watch: Callable[[Element], None] | None = None) -> Element:
    """The root element. A DOCTYPE is accepted and ignored; an entity declaration is refused.

    `watch` sees an element each time it gains a child, and can stop the parser by raising.
    """
    builder = _Builder(watch)
    try:
        builder.parser.feed(_mended(text))
        builder.parser.close()
    except ParseError as error:
        raise ReadError(f"broken XML: {ErrorString(error.code)}", error.position[0]) from None
    except DefusedXmlException:
        cause = "the XML declares entities, which are never expanded; write their text in place"
        raise ReadError(cause, builder.line) from None
    return builder.root


def _mended(text: str) -> str:
    """Make well-formed what real exports get wrong, keeping every line where it is."""
    # The text is already decoded, and a declaration is an error after a blank line.
    text = _DECLARATION.sub(r"\1", text)
    return _CDATA_OR_AMPERSAND.sub(_known_entity, _FREE_TEXT.sub(_escaped_text, text))


def _escaped_text(match: re.Match[str]) -> str:
    """number-loom writes `<` in a title as it is."""
    return match[0] if "<!" in match[3] else match[1] + match[3].replace("<", "&lt;")


def _known_entity(match: re.Match[str]) -> str:
    """HTML's entities become numeric ones, and any other `&` stands for itself."""
    name = match[1] or ""
    if match[0].startswith("<") or name.startswith("#"):
        return match[0]
    if name.endswith(";") and name in html5:
        return "".join(f"&#{ord(sign)};" for sign in html5[name])
    return f"&amp;{name}"


class _Builder:
    """The parser's target. ElementTree's own would lose the line numbers."""

    def __init__(self, watch: Callable[[Element], None] | None) -> None:
        self._watch = watch
        self._path = [Element("", 0)]
        self.parser = DefusedXMLParser(target=self)
        self._expat = self.parser.parser

    @property
    def root(self) -> Element:
        return self._path[0].children[0]

    @property
    def line(self) -> int:
        return int(self._expat.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        named = {_plain(name): value for name, value in attributes.items()}
        element = Element(_plain(tag), self.line, named)
        self._path[-1].children.append(element)
        if self._watch:
            self._watch(self._path[-1])
        self._path.append(element)
        if len(self._path) > _DEEPEST:
            raise ReadError("broken XML: elements are opened and never closed", self.line)

    def data(self, text: str) -> None:
        self._path[-1].pieces.append(text)

    def end(self, _tag: str) -> None:
        self._path.pop()


def _plain(name: str) -> str:
    return name.rpartition("}")[2].lower()
