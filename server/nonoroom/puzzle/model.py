"""A puzzle as a file, an image or the bank gives it, before anything is proven about it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Grid, grid_of
from nonoroom.puzzle.palette import BLACK_ON_WHITE, Palette


class Tier(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Reveal:
    """The colours that a picture takes once it is solved, in a palette of their own."""

    grid: Grid
    palette: Palette


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Clues, with their colours and their credit.

    `goal` is the picture that the source claims, if it gave one. Only the solver says whether
    the clues lead to it.
    """

    clues: Clues
    palette: Palette = BLACK_ON_WHITE
    goal: Grid | None = None
    reveal: Reveal | None = None
    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""

    @classmethod
    def from_grid(
        cls, rows: Iterable[Iterable[int]], palette: Palette = BLACK_ON_WHITE, *, title: str = ""
    ) -> Self:
        grid = grid_of(rows)
        return cls(Clues.of(grid), palette, goal=grid, title=title)

    @property
    def width(self) -> int:
        return self.clues.width

    @property
    def height(self) -> int:
        return self.clues.height

    @property
    def credit(self) -> str:
        """Author, copyright and licence on one line, leaving out what another part repeats."""
        parts = dict.fromkeys(part for part in (self.author, self.copyright, self.licence) if part)
        return ", ".join(
            part for part in parts if not any(part in other for other in parts if other != part)
        )
