"""Hints for a board as it stands. Every hint is true, and changes the board."""

from collections.abc import Sequence
from typing import TypeAlias

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import BLANK, CROSS, Grid
from nonoroom.puzzle.palette import Palette
from nonoroom.solver.colour_names import colour_names
from nonoroom.solver.contradiction import contradiction
from nonoroom.solver.crossing_colours import crossing_colours
from nonoroom.solver.sheet import Line, Sheet
from nonoroom.solver.teacher import Hint, Placement, Teacher
from nonoroom.solver.techniques.ladder import FINISHED_LINE, LADDER, Offer
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.wording import Words, counted

__all__ = ["Hint", "Line", "Placement", "deep_hint", "quick_hint"]

Board: TypeAlias = Sequence[Sequence[int]]


def quick_hint(
    clues: Clues, solution: Grid, board: Board, palette: Palette | None = None
) -> Hint | None:
    """A wrong mark if there is one, or else the easiest step in a single line, or else None.

    With a `palette`, colours are called by name.
    """
    colours = colour_names(clues.colours, palette)
    if mistake := _wrong_mark(solution, board, colours):
        return mistake
    teacher = Teacher(Sheet.of(clues, board), colours)
    offers: dict[int, Offer] = {}
    teacher.sheet.refresh(offers, teacher.sheet.lines)
    return _useful_step(teacher, offers) if offers else None


def deep_hint(clues: Clues, solution: Grid, board: Board, palette: Palette | None = None) -> Hint:
    """As `quick_hint`, but where that has none, reason across lines. This can take seconds.

    Raises:
        ValueError: Every cell of the board is marked, and rightly.
    """
    hint = quick_hint(clues, solution, board, palette) or hint_across_lines(
        Teacher(Sheet.of(clues, board), colour_names(clues.colours, palette)), solution
    )
    if hint is None:
        raise ValueError("the board is complete, so there is nothing to hint at")
    return hint


def easiest(offers: dict[int, Offer]) -> int:
    """The line with the easiest technique; of several, the one in which it decides most."""

    def order(line: int) -> tuple[int, int, int]:
        technique, step = offers[line]
        return LADDER.index(technique), -sum(step.marks.values()).bit_count(), line

    return min(offers, key=order)


def hint_across_lines(teacher: Teacher, solution: Grid | None) -> Hint | None:
    """A step where no line has one of its own. With `solution`, there is one until the end."""
    if found := crossing_colours(teacher.sheet):
        return teacher.hint("crossing colours", *found)
    if found := contradiction(teacher.sheet, solution):
        return teacher.hint("contradiction", *found)
    cells = list(teacher.sheet.undecided())
    if solution is None or not cells:
        return None
    row, column = next(((r, c) for r, c in cells if solution[r][c]), cells[0])
    value = solution[row][column]
    return teacher.hint(
        "search",
        row,
        Step(
            {value: 1 << column},
            lambda words: (
                "this is a really hard spot: no short argument decides any cell. A full search "
                f"shows that {words.line}, column {column + 1} is {words.state(value)}."
            ),
        ),
    )


def _useful_step(teacher: Teacher, offers: dict[int, Offer]) -> Hint:
    """The easiest step, but a finished line only if its crosses make the next step easier.

    Many players never cross out finished lines, and should not spend hint after hint on them.
    """
    finished = {line: offer for line, offer in offers.items() if offer.technique is FINISHED_LINE}
    others = {line: offer for line, offer in offers.items() if line not in finished}

    tidy = teacher.sheet.copy()
    crossed_by = {
        other: line for line, (_, step) in finished.items() for other in tidy.mark(line, step.marks)
    }
    opened: dict[int, Offer] = {}
    tidy.refresh(opened, crossed_by)

    line, afterword = easiest(others or finished), ""
    if opened:
        helped = easiest(opened)
        if not others or opened[helped].technique.effort < others[line].technique.effort:
            line = crossed_by[helped]
            afterword = f"Crossing out finished lines will help with {teacher.words(helped).line}."
    technique, step = offers[line]
    return teacher.hint(technique.name, line, step, afterword)


def _wrong_mark(solution: Grid, board: Board, colours: dict[int, str]) -> Hint | None:
    wrong = [
        (row, column)
        for row, (marks, values) in enumerate(zip(board, solution, strict=True))
        for column, (mark, value) in enumerate(zip(marks, values, strict=True))
        if mark not in (BLANK, value or CROSS)
    ]
    if not wrong:
        return None
    row = wrong[0][0]
    columns = [column for other, column in wrong if other == row]
    words = Words(True, row, (), colours)
    where = words.cells(sum(1 << column for column in columns))
    if len(columns) > 1:
        fault = f"the marks in {where} do not match the picture. Clear them"
    else:
        mark = board[row][columns[0]]
        what = "cross" if mark == CROSS else f"{words.state(mark)} cell"
        fault = f"the {what} in {where} does not match the picture. Clear it"
    text = f"Something has slipped in {words.line}: {fault} before going on."
    if elsewhere := len(wrong) - len(columns):
        text += f" Then look for {counted(elsewhere, 'more wrong mark')} further down."
    return Hint("wrong mark", text, Line("row", row), tuple((row, c, BLANK) for c in columns))
