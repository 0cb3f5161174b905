"""The puzzles that ship with Nonoroom: themed weeks of dailies, and a library. See docs/bank.md.

`shipped/puzzles.tsv` has one puzzle a line, and is written by `bank/rebuild.py`. A picture in it
is its palette, then its rows, with a character a cell: `ffffff,000000 .1./111/.1.`.
"""

import csv
import string
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Final

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Grid
from nonoroom.puzzle.model import Puzzle, Reveal, Tier
from nonoroom.puzzle.palette import Palette

SHIPPED: Final = files(__package__) / "shipped"

_SIGNS: Final = "." + string.digits[1:] + string.ascii_letters


@dataclass(frozen=True)
class BankPuzzle:
    """A shipped puzzle. Its key, title and subject give the picture away."""

    key: str
    title: str
    subject: str
    """What it shows, in lower case. Pictures of the same thing have the same subject."""

    theme: str
    tier: Tier | None
    """None in the library."""

    score: float
    author: str
    origin: str
    licence: str
    encoded_goal: str
    encoded_reveal: str

    @property
    def width(self) -> int:
        return len(self.encoded_goal.partition(" ")[2].partition("/")[0])

    @property
    def height(self) -> int:
        return self.encoded_goal.count("/") + 1

    @cached_property
    def puzzle(self) -> Puzzle:
        goal, palette = decode_picture(self.encoded_goal)
        return Puzzle(
            Clues.of(goal),
            palette,
            goal,
            Reveal(*decode_picture(self.encoded_reveal)) if self.encoded_reveal else None,
            title=self.title,
            author=self.author,
            copyright=self.origin,
            licence=self.licence,
        )


@dataclass(frozen=True, slots=True)
class Week:
    """Seven puzzles for each tier, by rising score, with 21 different subjects."""

    key: str
    theme: str
    puzzles: Mapping[Tier, tuple[BankPuzzle, ...]]


@dataclass(frozen=True, slots=True)
class Bank:
    weeks: tuple[Week, ...]
    library: tuple[BankPuzzle, ...]

    def __iter__(self) -> Iterator[BankPuzzle]:
        """Every puzzle: the weeks, then the library."""
        for week in self.weeks:
            for puzzles in week.puzzles.values():
                yield from puzzles
        yield from self.library


def load_bank() -> Bank:
    """Read the bank. No grid is decoded until its `puzzle` is asked for."""
    sources = {row["source"]: row for row in _table("sources.tsv")}
    by_week: dict[str, list[BankPuzzle]] = {}
    for row in _table("puzzles.tsv"):
        source = sources[row["key"].partition(":")[0]]
        by_week.setdefault(row["week"], []).append(
            BankPuzzle(
                key=row["key"],
                title=row["title"],
                subject=row["subject"],
                theme=row["theme"],
                tier=Tier(row["tier"]) if row["week"] else None,
                score=float(row["score"]),
                author=row["artist"] or source["author"],
                origin=source["work"] and f"adapted from {source['work']}",
                licence=source["licence"],
                encoded_goal=row["goal"],
                encoded_reveal=row["reveal"],
            )
        )
    library = tuple(by_week.pop("", ()))
    return Bank(tuple(_week(key, puzzles) for key, puzzles in by_week.items()), library)


def encode_picture(grid: Grid, palette: Palette) -> str:
    rows = "/".join("".join(_SIGNS[value] for value in row) for row in grid)
    return f"{','.join(colour.removeprefix('#') for colour in palette)} {rows}"


def decode_picture(text: str) -> tuple[Grid, Palette]:
    colours, rows = text.split()
    grid = tuple(tuple(map(_SIGNS.index, row)) for row in rows.split("/"))
    return grid, tuple(f"#{colour}" for colour in colours.split(","))


def _week(key: str, puzzles: list[BankPuzzle]) -> Week:
    rising = sorted(puzzles, key=lambda puzzle: puzzle.score)
    tiers = {tier: tuple(puzzle for puzzle in rising if puzzle.tier is tier) for tier in Tier}
    return Week(key, puzzles[0].theme, tiers)


def _table(name: str) -> Iterator[dict[str, str]]:
    lines = (SHIPPED / name).read_text(encoding="utf-8").splitlines()
    return csv.DictReader(lines, dialect="excel-tab")
