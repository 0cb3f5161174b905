"""Steps put into words, as hints."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from nonoroom.puzzle.grid import BLANK, CROSS
from nonoroom.solver.candidates import bits_of
from nonoroom.solver.sheet import Line, Sheet
from nonoroom.solver.techniques.placements import drawn
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.wording import Words, sentence


class Placement(NamedTuple):
    """One way to lay a clue along its line: a colour or CROSS for every cell."""

    label: str
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Hint:
    """One step forward, and its reason."""

    technique: str
    text: str
    line: Line | None
    cells: tuple[tuple[int, int, int], ...]
    """(row, column, value): a colour, CROSS, or BLANK to clear a wrong mark."""

    placements: tuple[Placement, ...] = ()


@dataclass(frozen=True, slots=True)
class Teacher:
    """Words the steps on one sheet. `colours` names its colours."""

    sheet: Sheet
    colours: Mapping[int, str]

    def words(self, line: int) -> Words:
        axis, index = self.sheet.named(line)
        return Words(axis == "row", index, self.sheet.clues[line], self.colours)

    def hint(self, technique: str, line: int, step: Step, afterword: str = "") -> Hint:
        words, named = self.words(line), self.sheet.named(line)
        text = f"{sentence(step.say(words))} {sentence(words.advice(step.marks))}. {afterword}"
        cells = sorted(
            (*named.cell(position), CROSS if value == BLANK else value)
            for value, positions in step.marks.items()
            for position in bits_of(positions)
        )
        placements = list(dict.fromkeys(step.placements))
        labels = [f"Slid to the {end}" for end in words.ends]
        return Hint(
            technique,
            text.rstrip(),
            named,
            tuple(cells),
            tuple(
                Placement(
                    label if len(placements) > 1 else "The only way",
                    drawn(words.clue, self.sheet.length_of(line), starts),
                )
                for label, starts in zip(labels, placements, strict=False)
            ),
        )
