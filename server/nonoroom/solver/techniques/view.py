"""One line as a person reads it: the runs that are done, the room for the rest, the pieces."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from nonoroom.puzzle.clues import Clue, span_of
from nonoroom.puzzle.grid import BLANK
from nonoroom.solver.line import solve_line
from nonoroom.solver.techniques.bits import first, span, stretches
from nonoroom.solver.techniques.placements import Starts, earliest, latest, packed


class Piece(NamedTuple):
    """Neighbouring filled cells of one colour, and the runs that they might belong to."""

    start: int
    end: int
    colour: int
    owners: tuple[int, ...]

    @property
    def cells(self) -> int:
        return span(self.start, self.end)


class Remainder(NamedTuple):
    """What is left of a line without the crosses and finished runs at its two ends."""

    start: int
    end: int
    runs: range
    """Indices into the clue."""

    @property
    def cells(self) -> int:
        return span(self.start, self.end)


class View:
    """A clue and the state of its line, in the masks of `nonoroom.solver.line`.

    Every technique takes for granted that some placement fits, which is so when `agreed` is
    not None.
    """

    def __init__(self, clue: Clue, length: int, masks: Sequence[int]) -> None:
        self.clue = clue
        self.length = length
        self.masks = tuple(masks)
        self.undecided = undecided_in(masks)
        self.crosses = masks[BLANK] & ~self.undecided
        self.filled = span(0, length) & ~self.undecided & ~self.crosses

    @cached_property
    def agreed(self) -> tuple[int, ...] | None:
        """The masks that the complete line solver leaves."""
        return solve_line(self.clue, self.length, self.masks)

    @cached_property
    def decidable(self) -> int:
        """The undecided cells on which every placement agrees."""
        return self.undecided & ~undecided_in(self.agreed) if self.agreed else 0

    @property
    def agreed_marks(self) -> dict[int, int]:
        """The decidable cells, for each value that has any."""
        marks = {value: mask & self.decidable for value, mask in enumerate(self.agreed or ())}
        return {value: cells for value, cells in marks.items() if cells}

    @cached_property
    def extremes(self) -> tuple[Starts, Starts]:
        """The leftmost and the rightmost placement that agree with the marks."""
        line = self.clue, self.length, self.masks
        return earliest(*line), latest(*line)

    @cached_property
    def remainder(self) -> Remainder:
        start, end = first(self.undecided), self.undecided.bit_length()
        before = [piece for piece in self._marked if piece[0] < start]
        after = [piece for piece in self._marked if piece[1] > end]
        # A piece that touches an undecided cell may yet grow, or may still need its cross.
        if before and before[-1][1] == start and not self._is_done(before[-1], len(before) - 1, 1):
            start = before.pop()[0]
        last = len(self.clue) - len(after)
        if after and after[0][0] == end and not self._is_done(after[0], last, -1):
            end = after.pop(0)[1]
        return Remainder(start, end, range(len(before), len(self.clue) - len(after)))

    @cached_property
    def spare(self) -> int:
        """How many more cells the remainder has than its runs need."""
        start, end, runs = self.remainder
        return end - start - span_of(self.clue[runs.start : runs.stop])

    @cached_property
    def packing(self) -> dict[int, int]:
        """Where each remaining run starts when all are packed to the left, by counting alone."""
        start, _, runs = self.remainder
        return dict(zip(runs, packed(self.clue[runs.start : runs.stop], start), strict=True))

    @cached_property
    def pieces(self) -> list[Piece]:
        """The pieces in the remainder, from left to right."""
        return [
            Piece(start, end, colour, self._owners(start, end, colour))
            for start, end, colour in self._marked
            if self.remainder.start <= start < self.remainder.end
        ]

    def pushed(self, shift: int) -> Starts:
        """The finished runs where they are, and the rest packed `shift` cells from the left."""
        return (
            *(start for start, _, _ in self._marked if start < self.remainder.start),
            *(start + shift for start in self.packing.values()),
            *(start for start, _, _ in self._marked if start >= self.remainder.end),
        )

    def reach(self, run: int) -> int:
        """The cells that a remaining run could cover, by counting alone."""
        start = self.packing[run]
        return span(start, start + self.clue[run].length + self.spare)

    def needs_gap(self, run: int, side: int) -> bool:
        """Whether the cell after (1) or before (-1) a run is sure to be background."""
        neighbour = run + side
        in_clue = 0 <= neighbour < len(self.clue)
        return not in_clue or self.clue[neighbour].colour == self.clue[run].colour

    @cached_property
    def _marked(self) -> list[tuple[int, int, int]]:
        return sorted(
            (start, end, colour)
            for colour in range(1, len(self.masks))
            for start, end in stretches(self.masks[colour] & self.filled)
        )

    def _is_done(self, piece: tuple[int, int, int], run: int, open_side: int) -> bool:
        start, end, _ = piece
        return end - start == self.clue[run].length and not self.needs_gap(run, open_side)

    def _owners(self, start: int, end: int, colour: int) -> tuple[int, ...]:
        return tuple(
            run
            for run, earliest_start in self.packing.items()
            if self.clue[run].colour == colour
            and self.clue[run].length >= end - start
            and earliest_start <= start
            and end <= earliest_start + self.clue[run].length + self.spare
        )


def undecided_in(masks: Sequence[int]) -> int:
    """The cells that may still hold two values or more."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    return twice
