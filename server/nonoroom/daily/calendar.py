"""Which of the bank's puzzles a day gets. Pure."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final

from nonoroom.library.bank import Bank, BankPuzzle, Week
from nonoroom.puzzle.model import Tier

REST: Final = timedelta(days=60)
"""How long a subject stays away."""


@dataclass(frozen=True, slots=True)
class Slot:
    """A daily that is settled already."""

    day: date
    tier: Tier
    theme: str
    subject: str
    bank_key: str | None


def choose(
    day: date, bank: Bank, settled: Sequence[Slot], secret: str
) -> tuple[str, dict[Tier, BankPuzzle]]:
    """The day's theme, and a puzzle for each of its tiers that is not settled.

    A week of the bank runs from Monday to Sunday, getting harder. `secret` makes the order of
    the weeks private to an instance.
    """
    subject_seen: dict[str, date] = {}
    key_seen: dict[str, date] = {}
    for slot in sorted(settled, key=lambda slot: slot.day):
        subject_seen[slot.subject] = slot.day
        if slot.bank_key:
            key_seen[slot.bank_key] = slot.day
    monday = day - timedelta(days=day.weekday())

    def too_soon(puzzle: BankPuzzle, on: date) -> bool:
        return abs(on - subject_seen.get(puzzle.subject, date.min)) <= REST

    def preference(week: Week) -> tuple[object, ...]:
        shown = [
            (p, monday + timedelta(n)) for ps in week.puzzles.values() for n, p in enumerate(ps)
        ]
        own = [slot.day for slot in settled if slot.theme == week.theme and _in(week, slot)]
        begun = any(monday <= on < monday + timedelta(7) for on in own)
        clashes = sum(too_soon(puzzle, on) for puzzle, on in shown if on >= day)
        order = hmac.digest(secret.encode(), week.key.encode(), "sha256")
        return not begun, bool(own), clashes, max(own, default=date.min), order

    week = min(bank.weeks, key=preference)
    chosen = {}
    for tier in Tier:
        if any(slot.day == day and slot.tier is tier for slot in settled):
            continue
        wanted = week.puzzles[tier][day.weekday()]
        if too_soon(wanted, day):
            wanted = min(
                (puzzle for other in bank.weeks for puzzle in other.puzzles[tier]),
                key=lambda puzzle, wanted=wanted: (  # type: ignore[misc]
                    subject_seen[puzzle.subject] if too_soon(puzzle, day) else date.min,
                    key_seen.get(puzzle.key, date.min),
                    abs(puzzle.score - wanted.score),
                ),
            )
        chosen[tier] = wanted
        subject_seen[wanted.subject] = day
    return week.theme, chosen


def _in(week: Week, slot: Slot) -> bool:
    return any(puzzle.key == slot.bank_key for puzzle in week.puzzles[slot.tier])
