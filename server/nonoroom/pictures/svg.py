"""Rendering an SVG that nobody has vouched for."""

import re
from xml.etree.ElementTree import Element, ParseError, tostring

import resvg_py
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from nonoroom.pictures.errors import ImageError

_NAMESPACE = "http://www.w3.org/2000/svg"
_PLAIN_FRAGMENT = re.compile(r"#[^/\\]+")


def looks_like_svg(data: bytes) -> bool:
    """Whether `data` starts as XML does, in UTF-8 or UTF-16."""
    return data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<")


def render_svg(data: bytes, side: int) -> bytes:
    """A PNG of the drawing, `side` pixels on its longer side.

    Raises:
        ImageError: `data` is not an SVG that can be drawn.
    """
    root = _parse(data)
    _cut_links(root)
    has_text = any(_local(element.tag) == "text" for element in root.iter())
    try:
        png: bytes = resvg_py.svg_to_bytes(
            tostring(root, encoding="unicode"),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=not has_text,
        )
    except RecursionError:
        raise ImageError("the SVG's elements are nested too deeply") from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in Rust arrives as no Exception.
        raise ImageError(f"the SVG cannot be drawn: {error}") from None
    return png


def _parse(data: bytes) -> Element:
    try:
        root = fromstring(data)
    except DefusedXmlException:
        raise ImageError("the SVG declares XML entities: save it as plain SVG or PNG") from None
    except (ParseError, LookupError, ValueError) as error:
        raise ImageError(f"the SVG is not well-formed XML: {error}") from None
    if _local(root.tag) != "svg":
        raise ImageError("the file is XML or HTML, but not an SVG")
    if root.tag == "svg":
        # Markup copied out of a web page often lacks the namespace, which resvg requires.
        for element in root.iter():
            if not element.tag.startswith("{"):
                element.tag = f"{{{_NAMESPACE}}}{element.tag}"
    return root


def _cut_links(root: Element) -> None:
    """Remove every `href` that leaves the document, since resvg would open the file it names.

    Starting with `#` is not enough: on an `<image>`, or when no element has that id, resvg takes
    `#/../secret.png` for a path.
    """
    targets = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    for element in root.iter():
        for name, value in list(element.attrib.items()):
            inside = value in targets and _PLAIN_FRAGMENT.fullmatch(value)
            if _local(name) == "href" and (not inside or _local(element.tag) == "image"):
                del element.attrib[name]


def _local(name: str) -> str:
    return name.rpartition("}")[2]
