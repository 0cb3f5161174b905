"""How hard a puzzle is, judged by the passes that a person would make. See docs/hints.md."""

from dataclasses import dataclass
from itertools import islice
from typing import Final

from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.model import Tier
from nonoroom.solver.passes import passes
from nonoroom.solver.sheet import Sheet
from nonoroom.solver.techniques.ladder import Effort

LOWEST_SCORES: Final = {Tier.EASY: 0.0, Tier.MEDIUM: 25.0, Tier.HARD: 50.0}

_STRAIN: Final = {Effort.COMPARE: 1, Effort.SLIDE: 3, Effort.ENUMERATE: 5}
"""What a pass adds when nothing easier than this was on offer anywhere."""

_DILUTED_ABOVE: Final = 30 * 30
"""In cells."""

_BEYOND_LINES: Final = 90
"""The least score of a puzzle that single lines do not solve. All others stay below it."""

_MOST_PASSES: Final = 500
"""Bounds the time. By then further passes hardly move the score."""


@dataclass(frozen=True, slots=True)
class Difficulty:
    score: float
    """From 0 to 100, to one decimal."""

    tier: Tier


def tier_of(score: float) -> Tier:
    return next(tier for tier in reversed(Tier) if score >= LOWEST_SCORES[tier])


def rate(clues: Clues) -> Difficulty:
    """Rate a puzzle. The result means little unless it has exactly one solution."""
    sheet = Sheet.open(clues)
    path = list(islice(passes(sheet), _MOST_PASSES))
    undecided = sum(1 for _ in sheet.undecided())
    if undecided and len(path) < _MOST_PASSES:
        score = _BEYOND_LINES + (100 - _BEYOND_LINES) * undecided / (clues.width * clues.height)
    else:
        # In a large grid, a few tricky moments are spread over much routine work.
        dilution = max(1, clues.width * clues.height / _DILUTED_ABOVE)
        strain = sum(_STRAIN.get(each.effort, 0) for each in path) / dilution
        lines_tried = max(each.unfinished / each.offering for each in path)
        # Length and scarcity together stay short of hard, so that size alone never reaches it.
        score = (
            40 * _towards_one(strain, half_at=2.5)
            + 25 * _towards_one(len(path), half_at=20)
            + 25 * _towards_one(max(0, lines_tried - 1), half_at=4)
        )
    score = round(score, 1)
    return Difficulty(score, tier_of(score))


def _towards_one(amount: float, half_at: float) -> float:
    return amount / (amount + half_at)
