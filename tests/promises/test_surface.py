"""A program written against a release keeps working. No line ever leaves `surface.txt`."""

from tests.promises.surface import pinned, surface


def test_every_pinned_name_is_still_there():
    assert sorted(pinned() - surface()) == []


def test_every_name_is_pinned():
    assert sorted(surface() - pinned()) == [], "run `python -m tests.promises.surface`"
