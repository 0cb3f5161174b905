"""The techniques in order, from the easiest to the hardest."""

from collections.abc import Callable
from enum import IntEnum
from typing import Final, NamedTuple

from nonoroom.solver.techniques import counting, pieces, sliding
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.view import View


class Effort(IntEnum):
    """How much a technique asks of a person."""

    GLANCE = 0
    COUNT = 1
    COMPARE = 2
    SLIDE = 3
    ENUMERATE = 4


class Technique(NamedTuple):
    name: str
    effort: Effort
    find: Callable[[View], Step | None]
    """Takes a line that has a placement and an undecided cell."""


FINISHED_LINE: Final = Technique("finished line", Effort.GLANCE, counting.finished_line)

LADDER: Final = (
    Technique("empty line", Effort.GLANCE, counting.empty_line),
    FINISHED_LINE,
    Technique("exact fit", Effort.GLANCE, counting.exact_fit),
    Technique("capping", Effort.COUNT, pieces.capping),
    Technique("anchoring", Effort.COUNT, pieces.anchoring),
    Technique("overlap", Effort.COUNT, counting.overlap),
    Technique("joining", Effort.COMPARE, pieces.joining),
    Technique("small gap", Effort.COMPARE, pieces.small_gap),
    Technique("splitting", Effort.COMPARE, pieces.splitting),
    Technique("unreachable cells", Effort.COMPARE, sliding.unreachable_cells),
    Technique("tight overlap", Effort.SLIDE, sliding.tight_overlap),
    Technique("every placement agrees", Effort.ENUMERATE, sliding.every_placement_agrees),
)


class Offer(NamedTuple):
    """The easiest step that a line has."""

    technique: Technique
    step: Step


def easiest_step(view: View) -> Offer | None:
    """The first technique that decides a cell of the line. None if no technique can."""
    if view.undecided and view.decidable:
        for technique in LADDER:
            if step := technique.find(view):
                return Offer(technique, step)
    return None
