import io

import pytest
import resvg_py
from PIL import Image

from nonoroom.pictures.errors import ImageError
from nonoroom.pictures.svg import render_svg
from tests.pictures.images import svg

XLINK = 'xmlns:any="http://www.w3.org/1999/xlink"'
FILTERED = '<filter id="f">{}</filter><rect width="20" height="10" filter="url(#f)"/>'


def is_drawn(png):
    return Image.open(io.BytesIO(png)).getbbox() is not None


@pytest.mark.parametrize(
    "body",
    [
        '<image href="PATH" width="20" height="10"/>',
        '<image any:href="PATH" width="20" height="10"/>',
        '<image href="#/../red.png" width="20" height="10"/>',
        '<g id="red.png"/><image href="#red.png" width="20" height="10"/>',
        FILTERED.format('<feImage href="PATH"/>'),
        FILTERED.format('<feImage href="#red.png"/>'),
    ],
)
def test_an_svg_cannot_show_a_local_file(body, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "#").mkdir()
    for name in ("red.png", "#red.png"):
        Image.new("RGB", (4, 4), "red").save(name)
    data = svg(body.replace("PATH", str(tmp_path / "red.png")), XLINK)
    assert is_drawn(resvg_py.svg_to_bytes(data.decode())), "resvg alone would show it"
    assert not is_drawn(render_svg(data, 20))


@pytest.mark.parametrize("name", ["href", "any:href"])
def test_references_within_the_drawing_still_work(name):
    body = f'<defs><rect id="a" width="5" height="5"/></defs><use {name}="#a"/>'
    assert is_drawn(render_svg(svg(body, XLINK), 20))


def test_markup_without_a_namespace_is_drawn():
    assert is_drawn(render_svg(b'<svg viewBox="0 0 2 2"><rect width="1" height="1"/></svg>', 20))


def test_a_huge_page_is_drawn_at_the_size_asked_for():
    png = render_svg(svg('<rect width="5" height="5"/>', 'width="2e6" height="1e6"'), 20)
    assert Image.open(io.BytesIO(png)).size == (20, 10)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'<!DOCTYPE svg [<!ENTITY a "aa">]><svg>&a;</svg>', "entities"),
        (b"<svg><g></svg>", "not well-formed"),
        (b'<?xml version="1.0" encoding="nonsense"?><svg/>', "not well-formed"),
        (b"<html/>", "not an SVG"),
        (svg("", 'width="0" height="0"'), "cannot be drawn"),
        (svg("<g>" * 5000 + "</g>" * 5000), "nested too deeply"),
    ],
    ids=range(6),
)
def test_a_bad_svg_is_refused_with_its_cause(data, message):
    with pytest.raises(ImageError, match=message):
        render_svg(data, 20)
