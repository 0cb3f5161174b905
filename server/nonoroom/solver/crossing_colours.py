"""Steps that need a line and the colours that its crossing lines allow.

A line can rule a colour out of a cell without deciding it. A board has no mark for that, so the
step has to carry it along.
"""

from functools import partial

from nonoroom.solver.candidates import bits_of
from nonoroom.solver.sheet import Sheet
from nonoroom.solver.techniques.bits import first
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.view import View
from nonoroom.solver.techniques.wording import Words, listed


def crossing_colours(sheet: Sheet) -> tuple[int, Step] | None:
    """A line and its step, on a sheet where no line has a step of its own."""
    narrowed = sheet.copy()
    changed = set(sheet.lines)
    while changed:
        lines, changed = sorted(changed), set()
        for line in lines:
            view = narrowed.view(line)
            if view.decidable:
                return line, _step(sheet.view(line), view)
            changed.update(narrowed.narrow(line, view.agreed or ()))
    return None


def _step(marked: View, narrowed: View) -> Step:
    """Decide a cell, citing only those ruled-out values without which it would not follow."""
    target = 1 << first(narrowed.decidable)
    masks = list(narrowed.masks)
    for value, allowed in enumerate(marked.masks):
        for position in bits_of(allowed & ~masks[value]):
            masks[value] ^= 1 << position
            if not View(marked.clue, marked.length, masks).decidable & target:
                masks[value] ^= 1 << position
    needed = View(marked.clue, marked.length, masks)
    ruled_out = [before & ~after for before, after in zip(marked.masks, masks, strict=True)]
    return Step(needed.agreed_marks, partial(_say, ruled_out, needed.decidable), needed.extremes)


def _say(ruled_out: list[int], decided: int, words: Words) -> str:
    limits = listed(
        f"{words.cells(cells)} cannot be {words.state(value)}"
        for value, cells in enumerate(ruled_out)
        if cells
    )
    return (
        f"look at which colours the {words.across}s allow in {words.line}: {limits}. "
        f"Every placement that is left agrees about {words.cells(decided)}."
    )
