import json
from dataclasses import replace

import pytest

from bank.entries import read_entries
from bank.rebuild import line_of, make
from nonoroom.library.bank import load_bank
from tests.drawing import grid

DRAWN = [entry for entry in read_entries() if entry.art.startswith("drawn:")]
FRAME = replace(DRAWN[0], week="week", tier="easy", art="mdi:frame", size=10, colours=1, tint="red")


@pytest.fixture
def packages(tmp_path):
    folder = tmp_path / "@iconify-json" / "mdi"
    folder.mkdir(parents=True)
    body = '<path fill="currentColor" fill-rule="evenodd" d="M2 2h20v20H2zM6 6v12h12V6z"/>'
    icons = {"width": 24, "height": 24, "icons": {"frame": {"body": body}}}
    (folder / "icons.json").write_text(json.dumps(icons))
    return tmp_path


def test_the_drawings_give_the_shipped_starters(tmp_path):
    shipped = {entry.key: entry for entry in load_bank().library}
    for entry in DRAWN:
        line, expected = line_of(entry, make(tmp_path, entry)), shipped[entry.key]
        assert (line["goal"], line["reveal"]) == (expected.encoded_goal, expected.encoded_reveal)


def test_an_icon_of_a_package_becomes_a_puzzle_with_a_reveal(packages):
    puzzle = make(packages, FRAME)
    assert puzzle.goal == grid("########## " * 2 + "##......## " * 6 + "########## " * 2)
    assert puzzle.reveal is not None


def test_a_daily_outside_its_tier_is_refused(packages):
    with pytest.raises(ValueError, match=r"rates easy .* not hard"):
        line_of(replace(FRAME, tier="hard"), make(packages, FRAME))


@pytest.mark.parametrize(
    ("art", "message"),
    [("mdi:cat", "no drawing named 'cat'"), ("ph:cat", "npm install"), ("drawn:emu", "'emu'")],
)
def test_missing_art_is_named(packages, art, message):
    with pytest.raises(LookupError, match=message):
        make(packages, replace(FRAME, art=art))
