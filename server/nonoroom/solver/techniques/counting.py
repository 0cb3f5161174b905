"""Techniques that need only the clue and a count of cells."""

from nonoroom.puzzle.clues import span_of
from nonoroom.puzzle.grid import BLANK
from nonoroom.solver.techniques.bits import span
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.view import View
from nonoroom.solver.techniques.wording import Words, counted


def empty_line(view: View) -> Step | None:
    """A line whose clue is 0 is all background."""
    if view.clue:
        return None
    return Step(
        {BLANK: view.undecided},
        lambda words: f"the clue of {words.line} is 0, so nothing in it is filled.",
    )


def finished_line(view: View) -> Step | None:
    """Once a line has all its runs, the rest of it is background."""
    if not view.clue or view.filled.bit_count() < sum(run.length for run in view.clue):
        return None
    return Step(
        {BLANK: view.undecided},
        lambda words: (
            f"{words.line} already has its {words.runs(range(len(view.clue)))}, "
            "so the rest of it stays empty."
        ),
    )


def exact_fit(view: View) -> Step | None:
    """Runs that need all the room there is have only one placement."""
    start, end, runs = view.remainder
    if view.spare or not runs:
        return None
    marks = {BLANK: view.undecided}
    for run, at in view.packing.items():
        size, colour = view.clue[run]
        cells = span(at, at + size) & view.undecided
        marks[colour] = marks.get(colour, 0) | cells
        marks[BLANK] &= ~cells

    def say(words: Words) -> str:
        if end - start == view.length:
            return f"{_need(view, words)}: the whole {words.kind}, with nothing to spare."
        room = words.cells(span(start, end))
        return f"{_need(view, words)}, and just that much room is left, in {room}."

    return Step({v: cells for v, cells in marks.items() if cells}, say, (view.pushed(0),))


def overlap(view: View) -> Step | None:
    """A run longer than the spare room covers its middle cells wherever it lies."""
    spare = view.spare
    marks: dict[int, int] = {}
    long_runs = []
    for run, at in view.packing.items():
        size, colour = view.clue[run]
        if size > spare and (cells := span(at + spare, at + size) & view.undecided):
            marks[colour] = marks.get(colour, 0) | cells
            long_runs.append(run)
    if not marks:
        return None

    def say(words: Words) -> str:
        start, end, _ = view.remainder
        room = str(view.length)
        if end - start < view.length:
            room = f"{end - start} still open ({words.cells(span(start, end))})"
        left, right = words.ends
        covered = (
            f"{words.run(long_runs[0])} covers "
            f"{counted(view.clue[long_runs[0]].length - spare, 'cell')} both times"
            if len(long_runs) == 1
            else f"every run longer than {spare} overlaps itself"
        )
        return (
            f"{_need(view, words)} of the {room}, leaving {spare} to spare. "
            f"Slide {'it' if len(view.packing) == 1 else 'them'} all the way to the {left}, "
            f"then to the {right}: {covered}."
        )

    return Step(marks, say, (view.pushed(0), view.pushed(spare)))


def _need(view: View, words: Words) -> str:
    """Such as "in row 2, the 3 and 1 with a gap between them need 5 cells"."""
    runs = view.remainder.runs
    clue = view.clue[runs.start : runs.stop]
    need = span_of(clue)
    if len(runs) == 1:
        return f"in {words.line}, {words.run(runs[0])} needs {counted(need, 'cell')}"
    gaps = need - sum(run.length for run in clue)
    between = ("", " with the gap between", " with the gaps between")[min(gaps, 2)]
    remaining = "remaining " * (len(runs) < len(view.clue))
    return f"in {words.line}, the {remaining}{words.runs(runs)}{between} need {need} cells"
