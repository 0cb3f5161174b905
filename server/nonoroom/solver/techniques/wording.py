"""The phrases that hints are made of. Rows and columns are counted from 1."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from nonoroom.puzzle.clues import Clue, Run
from nonoroom.puzzle.grid import BLANK
from nonoroom.solver.techniques.bits import stretches

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@dataclass(frozen=True, slots=True)
class Words:
    """Phrases about one line. `colours` names the colours, and is empty in black and white."""

    is_row: bool
    index: int
    clue: Clue
    colours: Mapping[int, str]

    @property
    def kind(self) -> str:
        return "row" if self.is_row else "column"

    @property
    def across(self) -> str:
        return "column" if self.is_row else "row"

    @property
    def line(self) -> str:
        return f"{self.kind} {self.index + 1}"

    @property
    def ends(self) -> tuple[str, str]:
        return ("left", "right") if self.is_row else ("top", "bottom")

    def cells(self, cells: int) -> str:
        """Such as "column 4" or "columns 1, 2 and 6–9"."""
        parts: list[object] = []
        for start, end in stretches(cells):
            parts += range(start + 1, end + 1) if end - start < 3 else [f"{start + 1}–{end}"]
        return f"{self.across}{'s' * (cells.bit_count() > 1)} {listed(parts)}"

    def number(self, run: Run) -> str:
        """Such as "3" or "red 3"."""
        return f"{self.colours[run.colour]} {run.length}" if self.colours else str(run.length)

    def runs(self, indices: Iterable[int]) -> str:
        """Such as "3, 1 and 2"."""
        return listed(self.number(self.clue[index]) for index in indices)

    def run(self, index: int) -> str:
        """Such as "the 3", or "the second 3" if the clue has several."""
        run = self.clue[index]
        before, twins = self.clue[:index].count(run), self.clue.count(run)
        if twins == 1:
            return f"the {self.number(run)}"
        if before == twins - 1 and twins > 2:
            return f"the last {self.number(run)}"
        if before < len(_ORDINALS):
            return f"the {_ORDINALS[before]} {self.number(run)}"
        return f"the {self.number(run)} that is run {index + 1} of the clue"

    def state(self, value: int) -> str:
        """Such as "empty", "filled" or "red"."""
        return "empty" if value == BLANK else self.colours.get(value, "filled")

    def advice(self, marks: Mapping[int, int]) -> str:
        """Such as "fill the cells in columns 2–4 and cross out the cell in column 5"."""

        def named(cells: int) -> str:
            return f"the cell{'s' * (cells.bit_count() > 1)} in {self.cells(cells)}"

        fills = [
            named(cells) + (f" with {self.state(value)}" if self.colours else "")
            for value, cells in sorted(marks.items())
            if value != BLANK
        ]
        actions = [f"fill {listed(fills)}"] if fills else []
        if BLANK in marks:
            actions.append(f"cross out {named(marks[BLANK])}")
        return ", and ".join(actions)


def listed(parts: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, parts)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def sentence(text: str) -> str:
    """`text` with a capital letter."""
    return text[0].upper() + text[1:]
