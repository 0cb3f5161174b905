"""A whole solve, step by step."""

from collections.abc import Iterable, Iterator

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import BLANK, Grid
from nonoroom.puzzle.palette import Palette
from nonoroom.solver.colour_names import colour_names
from nonoroom.solver.hints import easiest, hint_across_lines
from nonoroom.solver.sheet import Sheet
from nonoroom.solver.teacher import Hint, Teacher
from nonoroom.solver.techniques.ladder import Offer


def explain(
    clues: Clues, solution: Grid | None = None, palette: Palette | None = None
) -> Iterator[Hint]:
    """The steps from a blank board to a full one, always taking the easiest.

    Given the only `solution`, the path always gets there. Without it, the path ends early where
    no short argument decides a cell, or where a clue no longer fits its line.
    """
    sheet = Sheet.open(clues)
    teacher = Teacher(sheet, colour_names(clues.colours, palette))
    offers: dict[int, Offer] = {}
    changed: Iterable[int] = sheet.lines
    while all(sheet.view(line).agreed for line in changed):
        sheet.refresh(offers, changed)
        if offers:
            line = easiest(offers)
            technique, step = offers[line]
            hint = teacher.hint(technique.name, line, step)
        elif found := hint_across_lines(teacher, solution):
            hint = found
        else:
            return
        yield hint
        changed = set()
        for row, column, value in hint.cells:
            changed.update([row], sheet.mark(row, {max(value, BLANK): 1 << column}))
