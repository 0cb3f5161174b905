"""A solve as a person would go about it: pass after pass, never working harder than needed."""

from collections.abc import Iterator
from dataclasses import dataclass

from nonoroom.solver.sheet import Sheet
from nonoroom.solver.techniques.ladder import Effort, Offer


@dataclass(frozen=True, slots=True)
class Pass:
    """One look over all the lines, which takes a step in each that offers an easy enough one."""

    effort: Effort
    """What the easiest step on offer needed."""

    offering: int
    """The lines in which any technique would have decided a cell."""

    unfinished: int
    """The lines that had an undecided cell."""


def passes(sheet: Sheet) -> Iterator[Pass]:
    """Work on `sheet` until it is solved or no line offers any more."""
    offers: dict[int, Offer] = {}
    changed = unfinished = set(sheet.lines)
    while changed:
        sheet.refresh(offers, changed)
        unfinished = unfinished - {line for line in changed if not sheet.undecided_in(line)}
        changed = set()
        if offers:
            effort = min(technique.effort for technique, _ in offers.values())
            yield Pass(effort, len(offers), len(unfinished))
            # Nobody leaves a step that takes a mere count for the next time round.
            for line, (technique, step) in offers.items():
                if technique.effort <= max(effort, Effort.COUNT):
                    changed.update([line], sheet.mark(line, step.marks))
        else:
            # Only in colour can a line rule a value out of a cell without deciding it.
            for line in sorted(unfinished):
                changed.update(sheet.narrow(line, sheet.view(line).agreed or ()))
            if changed:
                yield Pass(Effort.COMPARE, len(changed), len(unfinished))
