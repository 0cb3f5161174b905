"""Techniques that slide the runs as far as the marks let them, and compare the results."""

from functools import partial

from nonoroom.puzzle.grid import BLANK
from nonoroom.solver.techniques.bits import first, span
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.view import View
from nonoroom.solver.techniques.wording import Words, listed


def tight_overlap(view: View) -> Step | None:
    """A run covers the cells that its leftmost and its rightmost placement share."""
    for run, (left, right) in enumerate(zip(*view.extremes, strict=True)):
        size, colour = view.clue[run]
        if cells := span(right, left + size) & view.undecided:
            return Step({colour: cells}, partial(_say_overlapping, view, run), view.extremes)
    return None


def _say_overlapping(view: View, run: int, words: Words) -> str:
    left, right = (
        words.cells(span(starts[run], starts[run] + view.clue[run].length))
        for starts in view.extremes
    )
    if left == right:
        return f"the marks in {words.line} leave {words.run(run)} only one place: {left}."
    return (
        f"the marks in {words.line} hem {words.run(run)} in. Slid to the {words.ends[0]}, it "
        f"lies in {left}; slid to the {words.ends[1]}, in {right}. The two overlap."
    )


def unreachable_cells(view: View) -> Step | None:
    """Cells past one run's furthest end and short of the next one's first start are background."""
    if not view.clue:
        return None
    leftmost, rightmost = view.extremes
    ends = [0, *(start + run.length for start, run in zip(rightmost, view.clue, strict=True))]
    for following, (end, start) in enumerate(zip(ends, [*leftmost, view.length], strict=True)):
        if cells := span(end, start) & view.undecided:
            say = partial(_say_unreachable, following, span(end, start))
            return Step({BLANK: cells}, say, view.extremes)
    return None


def _say_unreachable(following: int, gap: int, words: Words) -> str:
    limits = []
    if following > 0:
        furthest = words.cells(1 << first(gap) - 1)
        limits.append(f"{words.run(following - 1)} cannot go past {furthest}")
    if following < len(words.clue):
        soonest = words.cells(1 << gap.bit_length())
        limits.append(f"{words.run(following)} cannot start before {soonest}")
    where = "between them" if len(limits) == 2 else "nearer the edge"
    return f"with the marks in {words.line}, {listed(limits)}. No run gets {where}."


def every_placement_agrees(view: View) -> Step | None:
    """Whatever else follows from the line: the complete line solver."""
    if not view.clue or not view.decidable:
        return None
    return Step(
        view.agreed_marks,
        lambda words: (
            f"try each way to fit the {words.runs(range(len(view.clue)))} around the marks in "
            f"{words.line}: they all agree about {words.cells(view.decidable)}."
        ),
        view.extremes,
    )
