"""A puzzle part way through, as the techniques see it. Lines are numbered rows first."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Self

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import BLANK, CROSS, Cell, columns_of
from nonoroom.solver.candidates import Candidates, bits_of
from nonoroom.solver.techniques.bits import span
from nonoroom.solver.techniques.ladder import Offer, easiest_step
from nonoroom.solver.techniques.view import View


class Line(NamedTuple):
    """A row or a column, counted from 0."""

    axis: Literal["row", "column"]
    index: int  # type: ignore[assignment]  # nothing searches a Line with `tuple.index`

    def cell(self, position: int) -> Cell:
        return (self.index, position) if self.axis == "row" else (position, self.index)


class Sheet(Candidates):
    """Candidates that are narrowed a step at a time."""

    @classmethod
    def of(cls, clues: Clues, board: Sequence[Sequence[int]]) -> Self:
        """Know the marks of `board`, and nothing else."""
        masks = [_masks(cells, clues.colours + 1) for cells in (*board, *columns_of(board))]
        return cls(clues.rows + clues.columns, clues.height, clues.width, masks)

    def copy(self) -> Self:
        return type(self)(self.clues, self.height, self.width, [*map(list.copy, self.masks)])

    @property
    def lines(self) -> range:
        return range(self.height + self.width)

    def named(self, line: int) -> Line:
        return Line("row", line) if line < self.height else Line("column", line - self.height)

    def crossing(self, line: int, cells: int) -> list[int]:
        """The lines that cross `line` at `cells`."""
        offset = self.height if line < self.height else 0
        return [offset + position for position in bits_of(cells)]

    def view(self, line: int) -> View:
        return View(self.clues[line], self.length_of(line), self.masks[line])

    def narrow(self, line: int, kept: Sequence[int]) -> list[int]:
        """Rule out whatever the masks `kept` leave out. Gives the crossing lines that changed."""
        masks = self.masks[line]
        bit = 1 << (line if line < self.height else line - self.height)
        changed = 0
        for value, mask in enumerate(kept):
            if lost := masks[value] & ~mask:
                masks[value] ^= lost
                changed |= lost
                for other in self.crossing(line, lost):
                    self.masks[other][value] ^= bit
        return self.crossing(line, changed)

    def mark(self, line: int, marks: Mapping[int, int]) -> list[int]:
        """Decide cells, given for each value. Gives the crossing lines that changed."""
        others = ~sum(marks.values())
        values = range(len(self.masks[line]))
        return self.narrow(line, [others | marks.get(value, 0) for value in values])

    def refresh(self, offers: dict[int, Offer], lines: Iterable[int]) -> None:
        """Bring the easiest step of each of `lines` up to date in `offers`."""
        for line in lines:
            if offer := easiest_step(self.view(line)):
                offers[line] = offer
            else:
                offers.pop(line, None)


def _masks(cells: Sequence[int], values: int) -> list[int]:
    marked = [0] * values
    for position, value in enumerate(cells):
        if value != BLANK:
            marked[BLANK if value == CROSS else value] |= 1 << position
    unmarked = span(0, len(cells)) - sum(marked)
    return [mask | unmarked for mask in marked]
